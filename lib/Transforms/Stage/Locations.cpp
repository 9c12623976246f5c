/// Assigns locations and components.

#include "Locations.h"

#include "hlslspv/Basic/Diagnostics/Differences.h"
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

auto modifiersOf(const Field &F) {
  const StageAttributes &A = F.Attributes;
  const Type *Scalar = F.Ty->scalar();
  const bool IsFlat = A.Flat || Scalar->isInt() || Scalar->width() == 64;
  return std::tuple(IsFlat, !IsFlat && A.NoPerspective, !IsFlat && A.Centroid,
                    !IsFlat && A.Sample);
}

/// Devices interpolate a whole location in one way, so only fields that agree
/// in this may share one. It is the same on both sides of a boundary.
auto interpolationOf(const Field &F) {
  const Type *Scalar = F.Ty->scalar();
  return std::tuple(Scalar->isFloat(), Scalar->width(), modifiersOf(F),
                    F.At == MeshPrimitiveOut);
}

bool hasComponents(const Field &F) {
  return !F.Ty->withoutArrays()->isMatrix() &&
         !F.Ty->withoutArrays()->isStruct();
}

bool mayShare(const Field &A, const Field &B) {
  // Vulkan gives a matrix or a struct whole locations.
  return hasComponents(A) && hasComponents(B) &&
         interpolationOf(A) == interpolationOf(B);
}

/// Fills locations, each field at the first place that has room for it.
class SignaturePacker {
public:
  using SharingRule = bool (*)(const Field &, const Field &);
  struct Position {
    uint64_t Location;
    uint32_t Component;
    bool operator==(const Position &) const = default;
  };

  explicit SignaturePacker(SharingRule MayShare) : MayShare(MayShare) {}

  /// Takes spare components for \p F, if any suit it.
  std::optional<Position> share(const Field &F);
  /// Notes that \p F is the first in the locations from \p First on.
  Position open(const Field &F, uint64_t First);

private:
  /// More than any device has; a longer array lends no components beyond.
  static constexpr uint64_t MaxSharedRows = 128;
  struct Row {
    uint32_t Used;
    const Field *Owner;
  };

  SharingRule MayShare;
  std::map<uint64_t, Row> Rows;
};

std::optional<SignaturePacker::Position>
SignaturePacker::share(const Field &F) {
  const uint64_t Count = countLocations(F.Ty);
  const uint32_t Components = countComponents(F.Ty);
  for (const uint64_t First : llvm::make_first_range(Rows)) {
    uint32_t Used = 0;
    uint64_t End = First;
    for (; End != First + Count; ++End) {
      const auto Next = Rows.find(End);
      if (Next == Rows.end() || !MayShare(*Next->second.Owner, F) ||
          Next->second.Used + Components > ComponentsPerLocation)
        break;
      Used = std::max(Used, Next->second.Used);
    }
    if (End != First + Count)
      continue;
    while (End != First)
      Rows[--End].Used = Used + Components;
    return Position{First, Used};
  }
  return std::nullopt;
}

SignaturePacker::Position SignaturePacker::open(const Field &F,
                                                uint64_t First) {
  const uint32_t Used = countComponents(F.Ty);
  const uint64_t Count = std::min(countLocations(F.Ty), MaxSharedRows);
  if (Used < ComponentsPerLocation)
    for (uint64_t Location = First; Location != First + Count; ++Location)
      Rows[Location] = {Used, &F};
  return {First, 0};
}

/// DXC packs in the same order, but lets any two fields share a location. Up to
/// the first field for which that matters, the two agree.
void pack(Module &M, PassContext &Ctx, Locations &All,
          llvm::ArrayRef<const Field *> Fields, bool CompareWithDXC) {
  SignaturePacker Ours(mayShare);
  SignaturePacker DXCs([](const Field &, const Field &) { return true; });
  for (const Field *F : Fields) {
    const uint64_t Free = All.findRoom(*F);
    std::optional At = Ours.share(*F);
    if (At) {
      M.decorate(F->Storage.Variable, spv::Decoration::Location,
                 static_cast<uint32_t>(At->Location));
      M.decorate(F->Storage.Variable, spv::Decoration::Component,
                 At->Component);
    } else {
      At = Ours.open(*F, Free);
      All.place(*F, Free);
    }
    if (!CompareWithDXC)
      continue;
    std::optional Theirs = DXCs.share(*F);
    if (!Theirs)
      Theirs = DXCs.open(*F, Free);
    CompareWithDXC = Theirs == At;
    if (!CompareWithDXC)
      Ctx.Diags.report(F->Attributes.Loc, diag::warn_dxc_packing, F->Name.Text,
                       At->Location, At->Component, Theirs->Location,
                       Theirs->Component);
  }
}

} // namespace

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

bool isFlat(const Field &F) { return std::get<0>(modifiersOf(F)); }

bool haveSameModifiers(const Field &A, const Field &B) {
  return modifiersOf(A) == modifiersOf(B);
}

void checkSharedLocations(PassContext &Ctx,
                          llvm::ArrayRef<const Field *> Inputs) {
  auto FirstOf = [](const Field *F) -> uint64_t {
    return F->Storage.Variable->findDecoration(spv::Decoration::Location)
        ->literal();
  };
  for (auto [Index, F] : llvm::enumerate(Inputs))
    for (const Field *Other : Inputs.take_front(Index))
      if (FirstOf(F) < FirstOf(Other) + countLocations(Other->Ty) &&
          FirstOf(Other) < FirstOf(F) + countLocations(F->Ty) &&
          interpolationOf(*F) != interpolationOf(*Other)) {
        Ctx.Diags.report(F->Attributes.Loc, diag::err_link_interpolation,
                         F->Name.Text, Other->Name.Text);
        Ctx.Diags.report(Other->Attributes.Loc, diag::note_stage_other);
        break;
      }
}

void assignLocations(Module &M, PassContext &Ctx,
                     llvm::ArrayRef<const Field *> Fields) {
  const StageIOOptions &Opts = Ctx.Opts.StageIO;
  SignaturePoint At = Fields.front()->At;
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
    // DXC refuses vk::location on only some fields.
    pack(M, Ctx, All, Free, /*CompareWithDXC=*/Free.size() == Fields.size());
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
