/// Reads a resource's attributes into its binding record.
#include "LowerBinding.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Resources.h"

using namespace clang;

namespace hlslspv::lower {

/// Indexed by spv::ImageFormat.
static constexpr llvm::StringLiteral ImageFormats[] = {
    "unknown",    "rgba32f",     "rgba16f",   "r32f",       "rgba8",
    "rgba8snorm", "rg32f",       "rg16f",     "r11g11b10f", "r16f",
    "rgba16",     "rgb10a2",     "rg16",      "rg8",        "r16",
    "r8",         "rgba16snorm", "rg16snorm", "rg8snorm",   "r16snorm",
    "r8snorm",    "rgba32i",     "rgba16i",   "rgba8i",     "r32i",
    "rg32i",      "rg16i",       "rg8i",      "r16i",       "r8i",
    "rgba32ui",   "rgba16ui",    "rgba8ui",   "r32ui",      "rgb10a2ui",
    "rg32ui",     "rg16ui",      "rg8ui",     "r16ui",      "r8ui",
    "r64ui",      "r64i"};
static_assert(std::size(ImageFormats) ==
              static_cast<size_t>(spv::ImageFormat::R64i) + 1);

static ObjectInfo resourceInfo(ModuleContext &Ctx, QualType T) {
  return objectInfo(Ctx.AST.getBaseElementType(T));
}

static StringRef letter(ModuleContext &Ctx, char Class) {
  return Class ? Ctx.M.save({&Class, 1}) : StringRef();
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
  Record.Class = letter(Ctx, Object->registerClass());
  Record.AlwaysHasCounter = Object.is(ObjectKind::AppendBuffer) ||
                            Object.is(ObjectKind::ConsumeBuffer);
  Record.IsUnshifted = isUnshifted(Object);
  Record.IsRasterizerOrdered = Object->isRasterizerOrdered();
  if (Ctx.Opts.ReflectDecorations && !Object->isSampler() && !Object->isInVk())
    Record.UserType =
        Ctx.M.save(userType(Ctx.AST.getBaseElementType(T), Object));
  return Record;
}

void readPlacement(const Decl &D, ModuleContext &Ctx,
                   ir::ResourceBinding &Record) {
  if (const std::optional<RegisterAnnotation> Register = getRegister(&D)) {
    Record.RegisterLetter = letter(Ctx, Register->Class);
    Record.Space = Register->Space;
    if (Register->Class)
      Record.Register = Register->Number;
  }
  if (const Attribute *Binding = getAttribute(&D, AttrKind::VkBinding)) {
    Record.ExplicitBinding = Binding->integer(0);
    if (Binding->size() > 1)
      Record.ExplicitSet = Binding->integer(1);
  }
}

static bool holds(StringRef Format, ScalarKind Texel) {
  if (Format == "unknown")
    return true;
  if (!Format.ends_with("i"))
    return isFloat(Texel);
  return isInteger(Texel) &&
         (getBitWidth(Texel) == 64) == Format.contains("64");
}

static bool hasOtherSign(StringRef Format, ScalarKind Texel) {
  return Format.ends_with("i") &&
         Format.ends_with("ui") == isSignedInteger(Texel);
}

static void readImageFormat(const Attribute &Format, const ValueDecl &D,
                            QualType Texel, ModuleContext &Ctx,
                            ir::ResourceBinding &Record) {
  const ScalarKind Kind = getShape(Texel).Element;
  const auto *Found = llvm::find(ImageFormats, Format.string());
  if (Found == std::end(ImageFormats))
    Ctx.report(Format.getLocation(), diag::err_unknown_image_format)
        << Format.string();
  // DXC lets the sign of an array's texels pass.
  else if (!holds(*Found, Kind) ||
           (hasOtherSign(*Found, Kind) && !D.getType()->isArrayType()))
    Ctx.report(D.getLocation(), diag::err_image_format_mismatch)
        << *Found << Texel;
  else
    Record.ImageFormat = Found - std::begin(ImageFormats);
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
    readImageFormat(*Found, D, Object.Element, Ctx, Record);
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
