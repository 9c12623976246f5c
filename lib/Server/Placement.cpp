#include "Placement.h"

#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Layout/Layout.h"

using llvm::formatv;

namespace hlslspv::server {
namespace {

class Surveyor {
public:
  explicit Surveyor(const Places &Map) : Map(Map) {}

  void addResource(const ir::ResourceBinding &Record);

  Placements Found;

private:
  void add(Location Loc, Placement P);
  void addMembers(const ir::Type *Ty, LayoutCalculator &Layouts,
                  llvm::StringRef Buffer);

  const Places &Map;
  llvm::DenseSet<std::pair<const ir::Type *, ir::LayoutRule>> Seen;
};

} // namespace

void Surveyor::add(Location Loc, Placement P) {
  if (Loc.isValid())
    Found[Map.place(
              Map.written(clang::SourceLocation::getFromRawEncoding(Loc.Raw)))]
        .push_back(std::move(P));
}

void Surveyor::addMembers(const ir::Type *Ty, LayoutCalculator &Layouts,
                          llvm::StringRef Buffer) {
  const auto *Struct = llvm::dyn_cast<ir::StructType>(Ty->withoutArrays());
  if (!Struct || !Seen.insert({Struct, Layouts.rule()}).second)
    return;
  const StructLayout &Own = Layouts.structLayout(Struct);
  for (auto [Member, Offset, Size] :
       llvm::zip(Struct->members(), Own.Offsets, Own.Sizes)) {
    uint32_t Stride = Layouts.layout(Member).Stride;
    if (!Member.IsBase && !Member.Ty->isRuntimeArray())
      add(Member.Loc,
          {formatv("offset {0}", Offset),
           formatv("Offset {0}, size {1}{2} in `{3}`", Offset, Size,
                   Stride ? ", stride " + std::to_string(Stride) : "",
                   Buffer)});
    addMembers(Member.Ty, Layouts, Buffer);
  }
}

void Surveyor::addResource(const ir::ResourceBinding &Record) {
  // $Globals and the heaps have no declaration of their own.
  if (Record.Binding && !Record.IsGlobals && !Record.IsHeap &&
      Record.PartOffset.value_or(0) == 0) {
    std::string Slot = formatv("set {0}, binding {1}", Record.Set.value_or(0),
                               *Record.Binding);
    std::string Full = "Descriptor " + Slot;
    if (Record.CounterBinding)
      Full += formatv(", counter at binding {0}", *Record.CounterBinding);
    add(Record.Loc, {Slot, Full});
  }
  if (const auto *Buffer = llvm::dyn_cast<ir::BufferType>(
          Record.DeclaredType->withoutArrays())) {
    LayoutCalculator Layouts(Buffer->layout());
    addMembers(Buffer->content(), Layouts, Record.Name);
  }
}

Placements findPlacements(const ir::Module &M, const Places &Map) {
  Surveyor Survey(Map);
  for (const ir::ResourceBinding *Record : M.bindings())
    Survey.addResource(*Record);
  return std::move(Survey.Found);
}

} // namespace hlslspv::server
