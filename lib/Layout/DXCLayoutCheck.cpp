/// Compares our members' sizes and offsets with those of `dxc -spirv`.

#include "hlslspv/Layout/DXCLayoutCheck.h"
#include "hlslspv/Basic/Diagnostics/Differences.h"

namespace hlslspv {

using namespace ir;

bool DXCLayoutCheck::checkMember(const StructType *Struct, unsigned Index,
                                 LayoutRule Rule) {
  const StructMember &Member = Struct->member(Index);
  auto Warn = [&](const Diag &D, const auto &...Arguments) {
    Diags.report(Member.Loc, D, Arguments...);
    return true;
  };
  if (check(Member.Ty, Rule))
    return true;
  if (Member.IsEnum && scalarSize(Member.Ty->scalar()) != 4)
    return Warn(diag::warn_dxc_enum_size, Member.TypeName,
                scalarSize(Member.Ty->scalar()));
  if (Member.HasMixedBitFields)
    return Warn(diag::warn_dxc_bit_fields, Member.Name);
  // DXC has no `vk::compact`, so there is nothing to compare such offsets with.
  if (Rule != LayoutRule::D3DConstant || Member.IsReorderable)
    return false;

  const uint32_t Offset = Direct3D.structLayout(Struct).Offsets[Index];
  const uint32_t TheirOffset = DXC.structLayout(Struct).Offsets[Index];
  return Offset != TheirOffset && Direct3D.layout(Member).Size != 0 &&
         Warn(diag::warn_dxc_offset, Member.Name, Offset, TheirOffset);
}

bool DXCLayoutCheck::check(const Type *T, LayoutRule Rule) {
  const auto *Struct = dyn_cast<StructType>(T->withoutArrays());
  if (!Struct)
    return false;
  if (const auto Known = Differs.find({Struct, Rule}); Known != Differs.end())
    return Known->second;
  bool Found = false;
  for (unsigned Index = 0; Index != Struct->count(); ++Index)
    if (Found)
      check(Struct->member(Index).Ty, Rule);
    else
      Found = checkMember(Struct, Index, Rule);
  return Differs[{Struct, Rule}] = Found;
}

} // namespace hlslspv
