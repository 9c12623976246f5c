#include "hlslspv/Transforms/Pipeline.h"
#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/ModuleBuilder.h"

#include <gtest/gtest.h>

using namespace hlslspv;

namespace {

struct LastDiagnostic final : DiagnosticSink {
  bool hasErrors() const override { return Reported != nullptr; }
  void emit(Location, const Diag &D,
            llvm::ArrayRef<DiagArgument> Given) override {
    Reported = &D;
    Arguments = Given;
  }

  const Diag *Reported = nullptr;
  std::vector<DiagArgument> Arguments;
};

void dropReturn(ir::Module &M, PassContext &) {
  M.functions().front()->body()->back()->erase();
}

TEST(Pipeline, NamesThePassThatBreaksTheModule) {
  ir::Module M;
  ir::ModuleBuilder B(M);
  B.setInsertPoint(M.createFunction("f", M.voidType())->body());
  B.ret();
  const Options Opts;
  LastDiagnostic Diags;
  PassContext Ctx{.Opts = Opts, .Diags = Diags, .VerifyEach = true};

  EXPECT_TRUE(runPass(*findPass("fold"), M, Ctx));
  ASSERT_FALSE(runPass({"drop-return", dropReturn}, M, Ctx));
  EXPECT_EQ(Diags.Reported, &diag::err_pass_broke_module);
  EXPECT_EQ(std::get<std::string>(Diags.Arguments[0].Value), "drop-return");
}

} // namespace
