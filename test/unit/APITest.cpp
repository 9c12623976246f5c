/// Tests the C interface.
#include "hlslspv/hlslspv.h"

#include "llvm/Support/Compiler.h"
#include <gtest/gtest.h>

#include <algorithm>
#include <cfenv>
#include <csignal>
#include <malloc.h>
#include <map>
#include <thread>

namespace {

using Result = std::unique_ptr<const HlslspvResult, decltype(&hlslspvFree)>;
using Files = std::map<std::string, std::string>;

constexpr bool IsSanitized =
    LLVM_ADDRESS_SANITIZER_BUILD || LLVM_THREAD_SANITIZER_BUILD;

constexpr std::string_view Store = R"(
  RWStructuredBuffer<uint> Out;
  [numthreads(1, 1, 1)] void main() { Out[0] = VALUE; })";

Result compile(std::string_view Source, std::vector<const char *> Arguments,
               HlslspvRequest Request = {}) {
  Arguments.insert(Arguments.begin(), "-Tcs_6_0");
  Request.Arguments = Arguments.data();
  Request.ArgumentCount = Arguments.size();
  Request.Source = Source.data();
  Request.SourceSize = Source.size();
  return {hlslspvCompile(&Request), hlslspvFree};
}

std::vector<uint32_t> words(const Result &R) {
  return {R->Words, R->Words + R->WordCount};
}

HlslspvRequest reading(Files &Served) {
  auto Read = [](void *Context, const char *Path,
                 size_t *Size) -> const char * {
    Files &Known = *static_cast<Files *>(Context);
    auto File = Known.find(Path);
    if (File == Known.end())
      return nullptr;
    *Size = File->second.size();
    return File->second.data();
  };
  return {.ReadFile = Read, .Context = &Served};
}

TEST(API, CompilesAndReflects) {
  Result R = compile(Store, {"-DVALUE=1"}, {.Reflect = true});
  ASSERT_TRUE(R->Succeeded) << R->Messages;
  EXPECT_EQ(words(R).at(0), 0x07230203U);
  EXPECT_NE(std::string_view(R->Reflection).find("\"Out\""), std::string::npos);
  EXPECT_STREQ(compile(Store, {"-DVALUE=1"})->Reflection, "");
}

TEST(API, ReturnsText) {
  EXPECT_NE(std::string_view(compile("VALUE", {"-P", "-DVALUE=wanted"})->Text)
                .find("wanted"),
            std::string::npos);
}

TEST(API, ReadsIncludesThroughTheCallback) {
  Files Served{
      {"shaders/main.hlsl",
       "#include \"near.h\"\n#include \"near.h\"" + std::string(Store)},
      {"shaders/near.h", "#pragma once\n#include <far.h>\nstruct Once {};"},
      {"lib/far.h", "#define VALUE 7"}};
  Result R = compile({}, {"-Ilib", "shaders/main.hlsl"}, reading(Served));
  ASSERT_TRUE(R->Succeeded) << R->Messages;
  EXPECT_EQ(words(R), words(compile(Store, {"-DVALUE=7"})));
  EXPECT_EQ(std::vector<std::string>(R->Dependencies,
                                     R->Dependencies + R->DependencyCount),
            (std::vector<std::string>{"shaders/main.hlsl", "shaders/near.h",
                                      "lib/far.h"}));
}

TEST(API, DescribesErrors) {
  Result R = compile("static int a;\nstatic int a;", {}, {.Path = "/Data/x"});
  EXPECT_FALSE(R->Succeeded);
  EXPECT_EQ(R->WordCount, 0U);
  ASSERT_EQ(R->DiagnosticCount, 2U) << R->Messages;
  const HlslspvDiagnostic &Error = R->Diagnostics[0];
  EXPECT_EQ(Error.Severity, HlslspvError);
  EXPECT_STREQ(Error.File, "/Data/x");
  EXPECT_EQ(std::pair(Error.Line, Error.Column), std::pair(2U, 12U));
  EXPECT_EQ(R->Diagnostics[1].Severity, HlslspvNote);
}

TEST(API, DescribesBadArguments) {
  Result R = compile(Store, {"-no-such-flag"});
  EXPECT_FALSE(R->Succeeded);
  ASSERT_EQ(R->DiagnosticCount, 1U);
  EXPECT_STREQ(R->Diagnostics[0].Text, "unknown flag '-no-such-flag'");
  EXPECT_TRUE(std::string_view(compile("", {"--help"})->Messages)
                  .ends_with("only with the hlslspv command\n"));
}

TEST(API, RefusesAFolderAsTheSourcesName) {
  Result R = compile(Store, {"-DVALUE=1", "shaders/"});
  EXPECT_FALSE(R->Succeeded);
  EXPECT_NE(std::string_view(R->Messages).find("'shaders/'"),
            std::string::npos);
}

TEST(API, ServesThreadsAtOnce) {
  auto Numbered = [](int Number) {
    return words(
        compile(Store, {("-DVALUE=" + std::to_string(Number)).c_str()}));
  };
  std::vector<std::jthread> Threads;
  for (int Number = 0; Number < 4; ++Number)
    Threads.emplace_back([=, Expected = Numbered(Number)] {
      EXPECT_FALSE(Expected.empty());
      for (int Round = 0; Round < 10; ++Round)
        EXPECT_EQ(Numbered(Number), Expected);
    });
}

TEST(API, FailsOnlyTheRequestThatCrashes) {
  if (IsSanitized)
    GTEST_SKIP() << "a crash loses the memory and the thread state of its job";
  hlslspvSetCrashRecovery(true);
  auto Before = std::signal(SIGABRT, SIG_IGN);
  auto Crash = [](void *, const char *, size_t *) -> const char * {
    std::abort();
  };
  Result R = compile("#include \"a.h\"", {"-DWHY"}, {.ReadFile = Crash});
  hlslspvSetCrashRecovery(false);
  EXPECT_EQ(std::signal(SIGABRT, Before), SIG_IGN);
  EXPECT_FALSE(R->Succeeded);
  ASSERT_EQ(R->DiagnosticCount, 1U);
  std::string_view Text = R->Diagnostics[0].Text;
  EXPECT_TRUE(Text.starts_with("internal compiler error")) << Text;
  EXPECT_TRUE(Text.ends_with("-Tcs_6_0 -DWHY shader.hlsl")) << Text;
  EXPECT_TRUE(compile(Store, {"-DVALUE=1"})->Succeeded);
}

const char *overflowStack(void *Context, const char *Path, size_t *Size) {
  // Through these, the optimizer cannot make a loop of it.
  auto *volatile Again = overflowStack;
  const char *volatile Bytes = Again(Context, Path, Size);
  return Bytes;
}

TEST(API, FailsOnlyTheRequestThatOverflowsItsStack) {
  if (IsSanitized)
    GTEST_SKIP() << "a crash loses the memory and the thread state of its job";
  hlslspvSetCrashRecovery(true);
  Result R = compile("#include \"a.h\"", {}, {.ReadFile = overflowStack});
  hlslspvSetCrashRecovery(false);
  EXPECT_TRUE(std::string_view(R->Messages).starts_with("error: internal"))
      << R->Messages;
  EXPECT_TRUE(compile(Store, {"-DVALUE=1"})->Succeeded);
}

TEST(API, IgnoresTheCallersFloatingPointMode) {
  const char *Third = "-DVALUE=asuint(1.0f / 3.0f)";
  std::vector<uint32_t> Expected = words(compile(Store, {Third}));
  EXPECT_EQ(std::ranges::count(Expected, 0x3EAAAAABU), 1);
  std::fesetround(FE_DOWNWARD);
  Result R = compile(Store, {Third});
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(words(R), Expected);
}

/// HLSLSPV_API_CALLS asks for a longer run.
TEST(API, KeepsNoMemory) {
  const char *Asked = std::getenv("HLSLSPV_API_CALLS");
  const int Calls = Asked ? std::atoi(Asked) : 200;
  auto HeapAfter = [](int Count) {
    for (int Call = 0; Call < Count; Call += 2) {
      EXPECT_TRUE(compile(Store, {"-DVALUE=1"}, {.Reflect = true})->Succeeded);
      EXPECT_FALSE(compile(Store, {})->Succeeded);
    }
    return static_cast<int64_t>(mallinfo2().uordblks);
  };
  int64_t Warm = HeapAfter(20);
  // The smallest block takes 32 bytes.
  EXPECT_LT(HeapAfter(Calls) - Warm, 16 * Calls);
}

} // namespace
