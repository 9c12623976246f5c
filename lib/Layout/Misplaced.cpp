/// Finds the explicit offsets that Vulkan's layout rules forbid.

#include "hlslspv/Layout/Misplaced.h"
#include "hlslspv/Basic/Diagnostics/Layout.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Layout/Layout.h"

namespace hlslspv {

using namespace ir;

namespace {

constexpr uint32_t Boundary = 16;

std::optional<uint32_t> offsetOf(const StructMember &Member) {
  if (const Decoration *Offset =
          findDecoration(Member.Decorations, spv::Decoration::Offset))
    return Offset->literal();
  return std::nullopt;
}

llvm::StringRef nameBefore(const StructType *Struct, uint32_t Offset) {
  llvm::StringRef Name;
  uint32_t Nearest = 0;
  for (const StructMember &Member : Struct->members())
    if (uint32_t Own = offsetOf(Member).value_or(Offset);
        Own < Offset && Own >= Nearest) {
      Name = Member.Name;
      Nearest = Own;
    }
  return Name;
}

class Finder {
public:
  Finder(LayoutRule Rule, bool IsRelaxed, std::vector<MisplacedMember> &Found)
      : Layouts(Rule), IsRelaxed(IsRelaxed), Found(Found) {}

  /// \p Ty starts \p Start bytes after a boundary.
  void visit(const Type *Ty, uint32_t Start = 0);

private:
  void check(const StructType *Struct, const StructMember &Member,
             uint32_t Offset, uint32_t Start);

  LayoutCalculator Layouts;
  bool IsRelaxed;
  std::vector<MisplacedMember> &Found;
  llvm::DenseSet<std::pair<const Type *, uint32_t>> Visited;
};

void Finder::visit(const Type *Ty, uint32_t Start) {
  Start %= Boundary;
  if (!Ty->withoutArrays()->isStruct() || !Visited.insert({Ty, Start}).second)
    return;
  if (const auto *Array = dyn_cast<ArrayType>(Ty)) {
    // Later elements repeat the offsets of these.
    unsigned Count = Ty->isArray() ? std::min(Ty->count(), Boundary) : Boundary;
    for (unsigned I = 0; I != Count; ++I)
      visit(Ty->element(), Start + (I * Array->stride()));
    return;
  }
  const auto *Struct = cast<StructType>(Ty);
  for (const StructMember &Member : Struct->members()) {
    std::optional<uint32_t> Offset = offsetOf(Member);
    if (!Offset)
      continue;
    size_t Known = Found.size();
    if (Member.ExplicitOffset)
      check(Struct, Member, *Offset, Start);
    // The parts of a misplaced struct are not to blame.
    visit(Member.Ty, Found.size() == Known ? Start + *Offset : 0);
  }
}

void Finder::check(const StructType *Struct, const StructMember &Member,
                   uint32_t Offset, uint32_t Start) {
  TypeLayout Own = Layouts.layout(
      {Member.Ty,
       Member.Ty->withoutArrays()->isMatrix() ? Member.Matrix : MatrixShape()});
  bool Straddles = false;
  if (IsRelaxed && Member.Ty->isVector()) {
    uint32_t Within = (Start + Offset) % Boundary;
    Own.Alignment = scalarSize(Member.Ty->element());
    Straddles = Within != 0 && Within + Own.Size > Boundary;
  }
  if ((Straddles || Offset % Own.Alignment != 0) &&
      llvm::none_of(Found, [&](const MisplacedMember &Other) {
        return Other.Loc.Raw == Member.Loc.Raw;
      }))
    Found.push_back({Member.Loc, Member.Name.str(),
                     nameBefore(Struct, Offset).str(), Offset, Own.Alignment,
                     Straddles});
}

} // namespace

void MisplacedMember::report(DiagnosticSink &Diags) const {
  Diags.report(Loc, diag::err_member_misplaced, Name, Offset, !Previous.empty(),
               Previous, Straddles, Alignment);
}

std::vector<MisplacedMember> findMisplacedMembers(Module &M,
                                                  const Options &Opts) {
  std::vector<MisplacedMember> Found;
  bool IsDefault = Opts.Layout.Buffers == BufferLayout::Default;
  if (Opts.Layout.Portable ||
      (!IsDefault && Opts.Layout.Buffers != BufferLayout::OpenGL))
    return Found;
  // Vulkan 1.1, with SPIR-V 1.3, relaxes the rules whatever the layout.
  bool IsRelaxed = IsDefault || !(Opts.Target.Env.Spirv < Version{1, 3});
  Finder Uniform(LayoutRule::Std140, IsRelaxed, Found);
  Finder Storage(LayoutRule::Std430, IsRelaxed, Found);
  for (const GlobalVariable *Global : M.globals()) {
    const auto *Block =
        dyn_cast<StructType>(Global->valueType()->withoutArrays());
    if (!Block)
      continue;
    bool IsUniform = Global->storageClass() == spv::StorageClass::Uniform &&
                     findDecoration(Block->Decorations, spv::Decoration::Block);
    (IsUniform ? Uniform : Storage).visit(Block);
  }
  walk(M, [&](Instruction &I) {
    if (I.type()->isPhysicalPointer())
      Storage.visit(I.type()->element());
  });
  return Found;
}

} // namespace hlslspv
