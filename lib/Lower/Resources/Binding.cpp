/// Reads a resource's attributes into its binding record.
#include "Binding.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/AST/Uniforms.h"

using namespace clang;

namespace hlslspv::lower {

static ObjectInfo resourceInfo(ModuleContext &Ctx, QualType T) {
  return objectInfo(Ctx.AST.getBaseElementType(T));
}

/// "texture2d:<float4>", with the template arguments that were written.
static std::string userType(QualType T, const ObjectInfo &Object) {
  static constexpr const char *Ranges[] = {"", "snorm ", "unorm "};
  std::string Result = Object->Name.lower();
  const auto *Written = T->getAs<TemplateSpecializationType>();
  if (!Written || Written->template_arguments().empty())
    return Result;
  const char *Separator = ":<";
  for (const TemplateArgument &Argument : Written->template_arguments()) {
    Result += Separator;
    if (Argument.getKind() == TemplateArgument::Type)
      Result +=
          Ranges[static_cast<unsigned>(getNormalization(Argument.getAsType()))];
    Result += getTemplateArgumentName(Argument);
    Separator = ",";
  }
  return Result + ">";
}

/// The types for which DXC knows no letter unless a register gives one.
static bool isUnshifted(const ObjectInfo &Object) {
  return Object.is(ObjectKind::AccelerationStructure) ||
         Object.is(ObjectKind::SubpassInput) ||
         Object.is(ObjectKind::TextureBuffer) ||
         Object.is(ObjectKind::SampledTexture) ||
         (Object->isWritable() && Object->isMultisampled());
}

ir::ResourceBinding &bindingForType(ModuleContext &Ctx, StringRef Name,
                                    QualType T, SourceLocation Loc) {
  const ObjectInfo Object = resourceInfo(Ctx, T);
  ir::ResourceBinding &Record = Ctx.M.createBinding();
  Record.Name = Ctx.M.save(Name);
  Record.Loc = toLocation(Loc);
  Record.Class = Object->registerClass();
  Record.AlwaysHasCounter = Object.is(ObjectKind::AppendBuffer) ||
                            Object.is(ObjectKind::ConsumeBuffer);
  Record.IsUnshifted = isUnshifted(Object);
  Record.IsRasterizerOrdered = Object->isRasterizerOrdered();
  if (Ctx.Opts.ReflectDecorations && !Object->isSampler() && !Object->isInVk())
    Record.UserType =
        Ctx.M.save(userType(Ctx.AST.getBaseElementType(T), Object));
  return Record;
}

void readPlacement(const Decl &D, ir::ResourceBinding &Record) {
  if (const std::optional<RegisterAnnotation> Register = getRegister(&D)) {
    Record.WrittenClass = Register->Class;
    Record.Space = Register->Space;
    if (Register->Class != RegisterClass::None)
      Record.Register = Register->Number;
  }
  if (const Attribute *Binding = getAttribute(&D, AttrKind::VkBinding)) {
    Record.ExplicitBinding = Binding->integer(0);
    if (Binding->size() > 1)
      Record.ExplicitSet = Binding->integer(1);
  }
}

/// `reordercoherent` promises less than `globallycoherent`, which is all that
/// Coherent can say.
static bool saysCoherent(const Decl &D) {
  return hasAttribute(&D, AttrKind::GloballyCoherent) ||
         hasAttribute(&D, AttrKind::ReorderCoherent);
}

static bool isCoherentType(QualType T) {
  while (const clang::ArrayType *Array = T->getAsArrayTypeUnsafe())
    T = Array->getElementType();
  const auto *Alias = T->getAs<TypedefType>();
  return Alias &&
         (saysCoherent(*Alias->getDecl()) || isCoherentType(Alias->desugar()));
}

bool isGloballyCoherent(const ValueDecl &D) {
  return saysCoherent(D) || isCoherentType(D.getType());
}

void readResourceAttributes(const ValueDecl &D, ModuleContext &Ctx,
                            ir::ResourceBinding &Record) {
  if (const Attribute *Found = getAttribute(&D, AttrKind::VkCounterBinding))
    Record.ExplicitCounter = Found->integer();
  if (const Attribute *Found =
          getAttribute(&D, AttrKind::VkInputAttachmentIndex))
    Record.InputAttachment = Found->integer();
  const ObjectInfo Object = resourceInfo(Ctx, D.getType());
  if (const Attribute *Found = getAttribute(&D, AttrKind::VkImageFormat);
      Found && Object->isImage())
    Record.ImageFormat = findImageFormat(Found->string());
  // Vulkan combines no texel buffer, subpass input or storage image.
  Record.IsCombinedSampler =
      hasAttribute(&D, AttrKind::VkCombinedImageSampler) &&
      (Object->isSampler() ||
       (Object.is(ObjectKind::Texture) && !Object->isWritable()));
  Record.IsCoherent |= isGloballyCoherent(D);
}

ir::GlobalVariable *createResourceVariable(ModuleContext &Ctx,
                                           ir::ResourceBinding &Record,
                                           const ir::Type *Ty) {
  ir::GlobalVariable *Global =
      Ctx.M.createGlobal(Record.Name, Ty, spv::StorageClass::UniformConstant);
  Global->Loc = Record.Loc;
  Global->Binding = &Record;
  return Global;
}

} // namespace hlslspv::lower
