/// Assigns locations and components.

#include "StageLocations.h"

#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"
#include <map>

namespace hlslspv::stage {

using namespace ir;

namespace {

constexpr uint32_t ComponentsPerLocation = 4;

/// The 32-bit components of one scalar or vector of the type.
uint32_t countComponents(const Type *Ty) {
  while (Ty->isArray() || Ty->isMatrix())
    Ty = Ty->element();
  if (Ty->isStruct())
    return ComponentsPerLocation;
  return Ty->count() * (Ty->scalar()->width() == 64 ? 2 : 1);
}

uint64_t countLocations(const Type *Ty) {
  if (Ty->isArray() || Ty->isMatrix())
    return Ty->count() * countLocations(Ty->element());
  if (!Ty->isStruct())
    return llvm::divideCeil(countComponents(Ty), ComponentsPerLocation);
  uint64_t Count = 0;
  for (unsigned I = 0; I < Ty->count(); ++I)
    Count += countLocations(Ty->element(I));
  return Count;
}

class Locations {
public:
  Locations(Module &M, PassContext &Ctx) : M(M), Ctx(Ctx) {}

  /// Puts the field at `First`, or reports what is in its way.
  void place(const Field &F, uint64_t First);
  /// The start of the lowest free range that the field fits in.
  uint64_t findRoom(const Field &F) const;

private:
  struct Range {
    uint64_t End;
    const Field *Owner;
  };

  Module &M;
  PassContext &Ctx;
  /// For each blending index, by first location.
  std::map<uint64_t, Range> Taken[2];
};

void Locations::place(const Field &F, uint64_t First) {
  const StageAttributes &A = F.Attributes;
  std::map<uint64_t, Range> &Ranges = Taken[A.Index.value_or(0)];
  uint64_t End = First + countLocations(F.Ty);
  if (End > uint64_t{1} << 32) {
    Ctx.Diags.report(A.Loc, diag::err_location_range, F.Name.Text);
    return;
  }
  if (auto After = Ranges.lower_bound(End); After != Ranges.begin()) {
    const auto &[Start, Other] = *std::prev(After);
    if (Other.End > First) {
      Ctx.Diags.report(A.Loc, diag::err_location_taken, F.Name.Text,
                       isOutput(F.At), std::max(First, Start),
                       Other.Owner->Name.Text);
      Ctx.Diags.report(Other.Owner->Attributes.Loc, diag::note_stage_other);
      return;
    }
  }
  Ranges.insert({First, {End, &F}});
  M.decorate(F.Storage.Variable, spv::Decoration::Location,
             static_cast<uint32_t>(First));
  if (A.Index)
    M.decorate(F.Storage.Variable, spv::Decoration::Index, *A.Index);
}

uint64_t Locations::findRoom(const Field &F) const {
  uint64_t Count = countLocations(F.Ty);
  uint64_t First = 0;
  for (const auto &[Start, Other] : Taken[0]) {
    if (First + Count <= Start)
      break;
    First = Other.End;
  }
  return First;
}

/// Devices interpolate a whole location in one way, so only fields that agree
/// in this may share one. It is the same on both sides of a boundary.
auto interpolationOf(const Field &F) {
  const StageAttributes &A = F.Attributes;
  const Type *Scalar = F.Ty->scalar();
  const bool IsFlat = A.Flat || !Scalar->isFloat() || Scalar->width() == 64;
  return std::tuple(Scalar->isFloat(), Scalar->width(), IsFlat,
                    !IsFlat && A.NoPerspective, !IsFlat && A.Centroid,
                    !IsFlat && A.Sample, F.At == MeshPrimitiveOut);
}

/// Lets fields share a location while it has components to spare.
void pack(Module &M, Locations &All, llvm::ArrayRef<const Field *> Fields) {
  /// Consecutive locations, with the same components in use in each.
  struct Rows {
    uint64_t First;
    uint64_t Count;
    uint32_t Used;
    const Field *Owner;
  };
  llvm::SmallVector<Rows, 16> Open;
  for (const Field *F : Fields) {
    uint64_t Count = countLocations(F->Ty);
    uint32_t Components = countComponents(F->Ty);
    auto *Room = llvm::find_if(Open, [&](const Rows &R) {
      // Vulkan gives no component to a matrix or a struct.
      return R.Count >= Count && !F->Ty->withoutArrays()->isMatrix() &&
             !F->Ty->withoutArrays()->isStruct() &&
             interpolationOf(*R.Owner) == interpolationOf(*F) &&
             R.Used + Components <= ComponentsPerLocation;
    });
    if (Room == Open.end()) {
      Open.push_back({All.findRoom(*F), Count, Components, F});
      All.place(*F, Open.back().First);
      continue;
    }
    Rows Rest{Room->First + Count, Room->Count - Count, Room->Used, F};
    uint32_t Component = Room->Used;
    M.decorate(F->Storage.Variable, spv::Decoration::Location,
               static_cast<uint32_t>(Room->First));
    M.decorate(F->Storage.Variable, spv::Decoration::Component, Component);
    *Room = {Room->First, Count, Component + Components, F};
    if (Rest.Count != 0)
      Open.insert(Room + 1, Rest);
  }
}

} // namespace

void assignLocations(Module &M, PassContext &Ctx,
                     llvm::ArrayRef<const Field *> Fields) {
  const StageIOOptions &Opts = Ctx.Opts.StageIO;
  Point At = Fields.front()->At;
  Locations All(M, Ctx);
  llvm::SmallVector<const Field *, 16> Free;
  for (const Field *F : Fields) {
    if (F->Attributes.ExplicitLocation)
      All.place(*F, *F->Attributes.ExplicitLocation);
    else if (F->Name.isTarget())
      All.place(*F, F->Name.Index);
    else
      Free.push_back(F);
  }

  if (Opts.PackSignature && !Opts.AlphabeticalOrder && At != VertexIn) {
    std::stable_partition(Free.begin(), Free.end(),
                          [](const Field *F) { return isPerPatch(F->At); });
    pack(M, All, Free);
    return;
  }
  // Control points and patch constants may come in either order in a hull and
  // a domain shader, so only their names can make the two agree.
  bool Tessellated =
      isPerPatch(At) || At == HullPointOut || At == DomainPointIn;
  if (Opts.AlphabeticalOrder || Tessellated)
    llvm::stable_sort(Free, [](const Field *A, const Field *B) {
      return A->Name.Text < B->Name.Text;
    });
  for (const Field *F : Free)
    All.place(*F, All.findRoom(*F));
}

} // namespace hlslspv::stage
