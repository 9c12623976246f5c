/// Reads the input as a response file, and compiles a fixed shader as it says.
/// All files are in memory, and no output is written.
#include "Fuzzer.h"
#include "hlslspv/Frontend/Compile.h"

static constexpr llvm::StringLiteral Shader = R"(
cbuffer Frame : register(b0) { float4x4 view; }
Texture2D image[2] : register(t1, space1);
SamplerState nearest;
float4 main(float4 p : SV_Position) : SV_Target {
  return mul(view, image[1].Sample(nearest, p.xy));
})";

bool hlslspv::fuzz(llvm::StringRef Input) {
  auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  Files->addFile("/flags", 0, llvm::MemoryBuffer::getMemBufferCopy(Input));
  const char *Args[] = {"-T", "ps_6_6", "/input.hlsl", "@/flags"};
  auto Job = parseCommandLine(Args, *Files, llvm::nulls());
  if (Job && readsSource(Job->Wanted))
    checkForOwnFault(compile(*Job, {.Files = Files, .Source = Shader}).Messages,
                     Input);
  return true;
}
