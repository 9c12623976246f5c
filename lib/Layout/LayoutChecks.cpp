/// Errors and warnings about where the members of a struct land.

#include "hlslspv/Basic/Diagnostics/Layout.h"
#include "hlslspv/Layout/Layout.h"
#include "llvm/ADT/StringExtras.h"
#include <numeric>

namespace hlslspv {

using namespace ir;

void LayoutCalculator::checkOffsets(const Type *T, DiagnosticSink &Diags) {
  const auto *Struct = dyn_cast<StructType>(T->withoutArrays());
  if (!Struct || !Checked.insert(Struct).second)
    return;
  const StructLayout &Own = structLayout(Struct);
  LayoutCalculator Tight(LayoutRule::Scalar);
  const StructMember *Previous = nullptr;
  uint64_t End = 0;
  for (unsigned Index : Own.Order) {
    const StructMember &Member = Struct->member(Index);
    checkOffsets(Member.Ty, Diags);
    uint64_t Offset = Own.Offsets[Index];
    uint64_t Size = Own.Sizes[Index];
    if (Size == 0)
      continue;
    if (Offset + Size > UINT32_MAX) {
      Diags.report(Member.Loc, diag::err_offset_too_large, Member.Name);
      return;
    }
    if (Offset < End) {
      Diags.report(Member.Loc, diag::err_members_overlap, Member.Name, Offset,
                   Previous->Name, End);
      Diags.report(Previous->Loc, diag::note_member_here, Previous->Name);
    } else if (Member.ExplicitOffset) {
      // No layout feature relaxes the alignment of the widest scalar.
      uint32_t Needed = Tight.layout(Member).Alignment;
      if (Offset % Needed != 0)
        Diags.report(Member.Loc, diag::err_member_misaligned, Member.Name,
                     Offset, Needed, Previous != nullptr,
                     Previous ? Previous->Name : "");
    }
    if (Offset + Size > End) {
      End = Offset + Size;
      Previous = &Member;
    }
  }
}

void LayoutCalculator::warnAboutPadding(const Type *T, DiagnosticSink &Diags) {
  const auto *Struct = dyn_cast<StructType>(T->withoutArrays());
  if (!Struct || Diags.isIgnored(Struct->Loc, diag::warn_padded) ||
      !Warned.insert(Struct).second)
    return;
  for (const StructMember &Member : Struct->members())
    warnAboutPadding(Member.Ty, Diags);
  const StructLayout &Own = structLayout(Struct);
  StructLayout Tight = tightLayout(Struct);
  if (Tight.Size >= Own.Size)
    return;

  uint32_t Used = std::accumulate(Own.Sizes.begin(), Own.Sizes.end(), 0U);
  Diags.report(Struct->Loc, diag::warn_padded, sourceName(Struct), Own.Size,
               Own.Size - Used, Tight.Size);
  uint32_t End = 0;
  for (unsigned Index : Own.Order) {
    const StructMember &Member = Struct->member(Index);
    if (Own.Offsets[Index] > End)
      Diags.report(Member.Loc, diag::note_padding_before,
                   Own.Offsets[Index] - End, Member.Name);
    End = Own.Offsets[Index] + Own.Sizes[Index];
  }
  llvm::SmallVector<llvm::StringRef> Names;
  for (unsigned Index : Tight.Order) {
    const StructMember &Member = Struct->member(Index);
    for (const BitField &Field : Member.BitFields)
      Names.push_back(Field.Name);
    if (Member.BitFields.empty() && !Member.IsBase)
      Names.push_back(Member.Name);
  }
  Diags.report(Struct->Loc, diag::note_tight_order, llvm::join(Names, ", "));
}

} // namespace hlslspv
