/// Tells apart the globals that the host supplies.
#include "hlslspv/AST/Uniforms.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"

#include <spirv/unified1/spirv.hpp11>

using namespace clang;

namespace hlslspv {

bool isSuppliedByHost(const VarDecl &Var) {
  const QualType T = Var.getType();
  return isUniform(Var) && !Var.isImplicit() && Var.isFirstDecl() &&
         !hasAttribute(&Var, AttrKind::VkConstantId) && !isStringType(T) &&
         !isIgnoredType(T);
}

bool isShaderRecord(const Decl &D) {
  return hasAttribute(&D, AttrKind::VkShaderRecordEXT) ||
         hasAttribute(&D, AttrKind::VkShaderRecordNV);
}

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

std::optional<unsigned> findImageFormat(StringRef Name) {
  const auto *Found = llvm::find(ImageFormats, Name);
  if (Found == std::end(ImageFormats))
    return std::nullopt;
  return Found - std::begin(ImageFormats);
}

} // namespace hlslspv
