#include "BuiltinHeaders.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

namespace hlslspv {
namespace {

// clang-format off
constexpr char Spirv[] = {
#embed "Headers/vk/spirv.h" suffix(, 0)
};
constexpr char OpcodeSelector[] = {
#embed "Headers/vk/opcode_selector.h" suffix(, 0)
};
constexpr char CooperativeMatrix[] = {
#embed "Headers/vk/khr/cooperative_matrix.h" suffix(, 0)
};
constexpr char EnableIf[] = {
#embed "Headers/enable_if" suffix(, 0)
};
constexpr char TypeTraits[] = {
#embed "Headers/type_traits" suffix(, 0)
};
constexpr char VectorUtils[] = {
#embed "Headers/vector_utils" suffix(, 0)
};
// clang-format on

} // namespace

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> createBuiltinHeaders() {
  auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto Add = [&](const char *Name, const char *Text) {
    Files->addFile(BuiltinHeaderFolder + Name, 0,
                   llvm::MemoryBuffer::getMemBuffer(Text));
  };
  Add("/vk/spirv.h", Spirv);
  Add("/vk/opcode_selector.h", OpcodeSelector);
  Add("/vk/khr/cooperative_matrix.h", CooperativeMatrix);
  Add("/enable_if", EnableIf);
  Add("/type_traits", TypeTraits);
  Add("/vector_utils", VectorUtils);
  return Files;
}

} // namespace hlslspv
