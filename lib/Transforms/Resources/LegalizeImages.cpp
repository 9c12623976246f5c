/// The rules of image instructions that other passes need not keep.
#include "ModulePasses.h"
#include "Utils/Operations.h"

#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Cloner.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSwitch.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Whether SPIR-V has \p Later in the block of \p Earlier, a few places on.
bool followsClosely(const Instruction &Earlier, const Instruction &Later) {
  constexpr unsigned MaxDistance = 64;
  const Instruction *I = &Earlier;
  for (unsigned Step = 0; I && !isa<ControlInst>(I) && Step < MaxDistance;
       ++Step, I = I->next())
    if (I == &Later)
      return true;
  return false;
}

/// A sampled image cannot leave the basic block that makes it.
void copySampledImages(Module &M, Instruction &User) {
  for (Use &Operand : User.operandUses()) {
    Instruction *Made = matchOp(Operand.get(), Op::OpSampledImage);
    if (!Made || followsClosely(*Made, User))
      continue;
    Instruction *Copy = Cloner::copy(M, *Made);
    Copy->Where = User.Where;
    Copy->moveBefore(&User);
    // Other users in this basic block can share the copy.
    for (Instruction *I = &User; I && followsClosely(*Copy, *I); I = I->next())
      for (Use &Later : I->operandUses())
        if (Later.get() == Made)
          Later.set(Copy);
    if (!Made->hasUses())
      Made->erase();
  }
}

void pointAtImage(Instruction &TexelPointer, PassContext &Ctx) {
  if (TexelPointer.operand(0)->type()->isPointer())
    return;
  Instruction *Load = matchOp(TexelPointer.operand(0), Op::OpLoad);
  if (!Load)
    return Ctx.Diags.report(TexelPointer.Where.Loc,
                            diag::err_atomic_image_not_global);
  TexelPointer.setOperand(0, Load->operand(0));
  if (!Load->hasUses())
    Load->erase();
}

void checkAtomicFormat(const Instruction &TexelPointer, PassContext &Ctx) {
  using enum spv::ImageFormat;
  const auto *Image = llvm::dyn_cast_if_present<ImageType>(
      TexelPointer.operand(0)->type()->element());
  if (Image && Ctx.Opts.Target.Env.IsVulkan &&
      !llvm::is_contained({R32i, R32ui, R32f, R64i, R64ui},
                          Image->info().Format))
    Ctx.Diags.report(TexelPointer.Where.Loc, diag::err_atomic_image_format);
}

/// The most channels that a view of \p Image may have.
unsigned countChannels(const ImageInfo &Image) {
  if (Image.SampledType->width() == 64)
    return 1;
  return llvm::StringSwitch<unsigned>(
             grammar::find(grammar::Family::ImageFormat, uint32_t(Image.Format))
                 ->name())
      .Case("Unknown", 4)
      .Case("R11fG11fB10f", 3)
      .StartsWith("Rgb", 4)
      .StartsWith("Rg", 2)
      .Default(1);
}

/// Vulkan wants a component for each channel. As in DXIL, the first fills in.
void widenTexel(Module &M, Instruction &Write) {
  Value *Texel = Write.operand(2);
  const unsigned Channels =
      countChannels(cast<ImageType>(Write.operand(0)->type())->info());
  if (Texel->type()->count() >= Channels)
    return;
  auto Indices =
      llvm::to_vector<4>(llvm::seq<uint32_t>(Texel->type()->count()));
  Indices.resize(Channels);
  Write.setOperand(2, ModuleBuilder(M, &Write).swizzle(Texel, Indices));
}

void legalizeOffset(Module &M, Instruction &I, PassContext &Ctx) {
  const std::optional<unsigned> Offset = findOffsetOperand(I);
  if (!Offset)
    return;
  if (hasIllegalOffset(I))
    return Ctx.Diags.report(I.Where.Loc, diag::err_offset_not_constant);
  if (!isConstantOrSpecialized(I.operand(*Offset)))
    return;
  if (isUndef(I.operand(*Offset)))
    I.setOperand(*Offset, M.nullConstant(I.operand(*Offset)->type()));
  using Mask = spv::ImageOperandsMask;
  const unsigned MaskAt = findImageMask(I);
  I.setOperand(MaskAt, M.literal((Mask(I.literal(MaskAt)) & ~Mask::Offset) |
                                 Mask::ConstOffset));
}

} // namespace

void legalizeImages(Module &M, PassContext &Ctx) {
  walk(M, [&](Instruction &I) {
    if (I.op() == Op::OpImageTexelPointer) {
      pointAtImage(I, Ctx);
      checkAtomicFormat(I, Ctx);
    } else if (I.op() == Op::OpImageWrite) {
      widenTexel(M, I);
    }
    copySampledImages(M, I);
    legalizeOffset(M, I, Ctx);
  });
}

} // namespace hlslspv::transforms
