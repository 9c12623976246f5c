/// Tests each answer that a visit can give, and what a visitor sees.
#include "hlslspv/Rewrite/TreeRebuilder.h"

#include "Rewrite/NodeBuilder.h"
#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Printer.h"
#include "hlslspv/AST/Verifier.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Frontend/Compile.h"

#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace clang;
using namespace hlslspv;

namespace {

/// A pass whose visits are the callbacks that a test sets.
class Pass final : public TreeRebuilder {
public:
  using TreeRebuilder::function;
  using TreeRebuilder::isStatement;
  using TreeRebuilder::parents;

  rewrite::NodeBuilder builder() const {
    return {function(), function().getLocation()};
  }

  /// The printed body of `void f(int a, int b) { Body }` after the pass, on
  /// one line.
  std::string run(StringRef Body);

  std::function<StmtAnswer(Stmt &)> Pre, Post;
  std::function<DeclAnswer(Decl &)> PreDecl, PostDecl;
  bool Verifies = false;
  bool Succeeded = false;
  std::string Messages;
  Stmt *OldBody = nullptr;
  /// Runs after the pass, while the tree exists.
  std::function<void(FunctionDecl &)> Inspect;
  size_t BytesAllocated = 0;

private:
  StmtAnswer preVisitStmt(Stmt &S) override {
    return Pre ? Pre(S) : StmtAnswer::keep();
  }
  StmtAnswer postVisitStmt(Stmt &S, const Stmt &) override {
    return Post ? Post(S) : StmtAnswer::keep();
  }
  DeclAnswer preVisitDecl(Decl &D) override {
    return PreDecl ? PreDecl(D) : DeclAnswer::keep();
  }
  DeclAnswer postVisitDecl(Decl &D) override {
    return PostDecl ? PostDecl(D) : DeclAnswer::keep();
  }
};

std::string Pass::run(StringRef Body) {
  std::string Source = R"(
    RWTexture2D<float4> T;
    struct Base { int m; int get(int d = 1) { return m + d; } };
    struct S : Base { int operator+(int x) { return x; } };
    int g(int x) { return x; }
    export void f(int a, int b) {)" +
                       Body.str() + "}";
  Invocation Job;
  Job.Wanted = Goal::Check;
  Job.Input = "test.hlsl";
  Job.Opts.Target.Profile = *ShaderProfile::parse("lib_6_6");
  std::string Text;
  auto Rebuild = [&](Preprocessor &, ASTContext &AST) {
    const TranslationUnitDecl &Unit = *AST.getTranslationUnitDecl();
    auto &F = const_cast<FunctionDecl &>(
        *findEntryFunctions(Unit, Job.Opts).front().Function);
    OldBody = F.getBody();
    size_t Before = AST.getAllocator().getBytesAllocated();
    Succeeded = rebuild(F);
    BytesAllocated = AST.getAllocator().getBytesAllocated() - Before;
    if (Inspect)
      Inspect(F);
    if (Diagnostics Diags(AST.getDiagnostics());
        Verifies && !verifyFunction(F, Diags, "test"))
      return;
    Text = printHLSL(Unit, Job.Opts);
  };
  CompileResult Result = compile(Job, {.Files = llvm::vfs::getRealFileSystem(),
                                       .Source = Source,
                                       .AfterParsing = Rebuild});
  Messages = Result.Messages;
  EXPECT_TRUE(Result.Succeeded || Verifies) << Messages;
  SmallVector<StringRef> Words;
  llvm::SplitString(StringRef(Text).split("f(int a, int b) {").second, Words);
  return Words.empty() ? "" : llvm::join(ArrayRef(Words).drop_back(), " ");
}

/// Whether \p S is the literal \p Value, or that converted.
bool isNumber(const Stmt &S, int64_t Value) {
  return isa<Expr>(S) && evaluateInteger(cast<Expr>(S)) == Value;
}

/// Gives \p Then for each node of class \p T.
template <typename T> auto on(const std::function<StmtAnswer(T &)> &Then) {
  return [Then](Stmt &S) {
    return isa<T>(S) ? Then(cast<T>(S)) : StmtAnswer::keep();
  };
}

StmtAnswer twice(Stmt &S) { return StmtAnswer::replace({&S, &S}); }
StmtAnswer drop(Stmt &) { return StmtAnswer::drop(); }

constexpr StringRef EveryNode = R"(
  S s = (S)a;
  int4 v = {a, int2(b, a), sizeof(int)}, w = v.wzyx;
  [loop] for (int i = a; i < b; i += a) { if (a) continue; else break; }
  while (!a) discard;
  do ; while ((a));
  switch (a) { case 1: v[a] = s.m; default: s.m = s + a; }
  T[uint2(a, b)].x = a ? s.get() : g(s.get(a));
  return;
)";

TEST(TreeRebuilder, KeepsAnUntouchedTreeWithoutAllocating) {
  Pass P;
  P.Inspect = [&](FunctionDecl &F) { EXPECT_EQ(F.getBody(), P.OldBody); };
  P.run(EveryNode);
  EXPECT_TRUE(P.Succeeded);
  EXPECT_EQ(P.BytesAllocated, 0U);
}

TEST(TreeRebuilder, RebuildsEveryKindOfNode) {
  Pass P;
  P.Post = on<DeclRefExpr>([&](DeclRefExpr &Ref) {
    if (Ref.getDecl() != P.function().getParamDecl(0))
      return StmtAnswer::keep();
    return StmtAnswer::replace(
        P.builder().reference(P.function().getParamDecl(1)));
  });
  std::string Swapped = EveryNode.str();
  for (size_t I = 1; I != Swapped.size(); ++I)
    if (Swapped[I] == 'a' && !llvm::isAlpha(Swapped[I - 1]))
      Swapped[I] = 'b';
  EXPECT_EQ(P.run(EveryNode), Pass().run(Swapped));
}

TEST(TreeRebuilder, SharesTheSubtreesThatDidNotChange) {
  Pass P;
  P.Post = on<ReturnStmt>(drop);
  P.Inspect = [&](FunctionDecl &F) {
    EXPECT_NE(F.getBody(), P.OldBody);
    EXPECT_EQ(*F.getBody()->child_begin(), *P.OldBody->child_begin());
  };
  EXPECT_EQ(P.run("a = g(b); return;"), "a = g(b);");
}

TEST(TreeRebuilder, ReplacesByOne) {
  Pass P;
  P.Post = on<CallExpr>(
      [](CallExpr &Call) { return StmtAnswer::replace(Call.getArg(0)); });
  EXPECT_EQ(P.run("a = g(g(b) + 1);"), "a = b + 1;");
}

TEST(TreeRebuilder, ReplacesBySeveral) {
  Pass P;
  P.Post = on<UnaryOperator>(twice);
  EXPECT_EQ(P.run("++a; b = 1;"), "++a; ++a; b = 1;");
  EXPECT_EQ(P.run("if (b) ++a;"), "if (b) { ++a; ++a; }");
  EXPECT_EQ(P.run("switch (b) { case 1: ++a; }"),
            "switch (b) { case 1: ++a; ++a; }");
  EXPECT_EQ(P.run("int2 v = {-a, b};"), "int2 v = {-a, -a, b};");
  P.Post = on<WhileStmt>(twice);
  EXPECT_EQ(P.run("[loop] while (a) {}"), "while (a) { } [loop] while (a) { }");
}

TEST(TreeRebuilder, Drops) {
  Pass P;
  P.Pre = on<UnaryOperator>(drop);
  EXPECT_EQ(P.run("++a; b = 1;"), "b = 1;");
  EXPECT_EQ(P.run("if (b) ++a; else --a;"), "if (b) { }");
  EXPECT_EQ(P.run("for (++a; !b; --a) {}"), "for (;;) { }");
  EXPECT_EQ(P.run("int c = -a;"), "int c;");
}

TEST(TreeRebuilder, RefusesAnAnswerThatDoesNotFit) {
  for (auto Answer : {twice, drop}) {
    Pass P;
    P.Post = on<UnaryOperator>(Answer);
    EXPECT_EQ(P.run("++a; b = -a;"), "++a; b = -a;");
    EXPECT_FALSE(P.Succeeded);
  }
}

TEST(TreeRebuilder, StopsAtAFailureAndKeepsTheBody) {
  for (auto Visit : {&Pass::Pre, &Pass::Post}) {
    Pass P;
    P.*Visit = [](Stmt &S) {
      EXPECT_FALSE(isa<ReturnStmt>(S));
      if (isa<UnaryOperator>(S))
        return StmtAnswer::drop();
      return isa<CallExpr>(S) ? StmtAnswer::fail() : StmtAnswer::keep();
    };
    EXPECT_EQ(P.run("++a; g(b); return;"), "++a; g(b); return;");
    EXPECT_FALSE(P.Succeeded);
  }
}

TEST(TreeRebuilder, SkipsChildrenAndThePostVisit) {
  auto Trace = [](const StmtAnswer &ForCall) {
    Pass P;
    std::string Seen;
    P.Pre = on<CallExpr>([&](CallExpr &) { return ForCall; });
    P.Post = [&](Stmt &S) {
      if (isa<CallExpr, IntegerLiteral>(S))
        Seen += isa<CallExpr>(S) ? "call " : "child ";
      return StmtAnswer::keep();
    };
    P.run("g(7);");
    return Seen;
  };
  EXPECT_EQ(Trace(StmtAnswer::keep()), "child call ");
  EXPECT_EQ(Trace(StmtAnswer::keep().skipChildren()), "call ");
  EXPECT_EQ(Trace(StmtAnswer::keep().skipPostVisit()), "child ");
  EXPECT_EQ(Trace(StmtAnswer::keep().skipBoth()), "");
}

TEST(TreeRebuilder, VisitsTheChildrenOfAReplacement) {
  Pass P;
  P.Pre =
      on<IfStmt>([](IfStmt &If) { return StmtAnswer::replace(If.getThen()); });
  P.Post = on<UnaryOperator>(twice);
  EXPECT_EQ(P.run("if (b) { ++a; }"), "{ ++a; ++a; }");
}

TEST(TreeRebuilder, VisitsInTheOrderOfEvaluation) {
  Pass P;
  std::string Seen;
  P.Pre = on<IntegerLiteral>([&](IntegerLiteral &Number) {
    Seen += llvm::itostr(*evaluateInteger(Number));
    return StmtAnswer::keep();
  });
  P.run("int c[9]; for (a = 1; a < 2; a += 6) c[5] = g(3) + 4;");
  EXPECT_EQ(Seen, "123456");
}

TEST(TreeRebuilder, ShowsParentsAndTheFunction) {
  Pass P;
  std::string Seen;
  P.Pre = [&](Stmt &S) {
    if (!isNumber(S, 7))
      return StmtAnswer::keep();
    Seen += P.function().getName();
    for (TreeRebuilder::Node Parent : P.parents()) {
      Seen += " ";
      Seen += isa<Stmt *>(Parent) ? cast<Stmt *>(Parent)->getStmtClassName()
                                  : cast<Decl *>(Parent)->getDeclKindName();
    }
    Seen += P.isStatement() ? " statement;" : " operand;";
    return StmtAnswer::keep().skipBoth();
  };
  P.run("while (a) { int c = g(7); } 7;");
  EXPECT_EQ(Seen, "f CompoundStmt WhileStmt CompoundStmt DeclStmt Var CallExpr "
                  "operand;f CompoundStmt statement;");
}

TEST(TreeRebuilder, AnswersForDeclarations) {
  Pass P;
  P.PostDecl = [&](Decl &D) {
    auto &Var = cast<VarDecl>(D);
    auto Like = [&](StringRef Name) {
      return P.builder().variable(Name, Var.getType(), Var.getInit());
    };
    if (Var.getName() == "renamed")
      return DeclAnswer::replace(Like("other"));
    if (Var.getName() == "doubled")
      return DeclAnswer::replace({Like("first"), &D});
    return Var.getName() == "dropped" ? DeclAnswer::drop() : DeclAnswer::keep();
  };
  EXPECT_EQ(P.run("int renamed = a; b = renamed;"),
            "int other = a; b = other;");
  EXPECT_EQ(P.run("int doubled = 1;"), "int first = 1; int doubled = 1;");
  EXPECT_EQ(P.run("int dropped, kept; { int dropped; }"), "int kept; { }");
  P.PreDecl = [](Decl &) { return DeclAnswer::fail(); };
  EXPECT_EQ(P.run("int dropped;"), "int dropped;");
  EXPECT_FALSE(P.Succeeded);
}

TEST(ASTVerifier, FindsWhatAPassBroke) {
  auto IsRefused = [](StringRef Body, std::function<StmtAnswer(Stmt &)> Post) {
    Pass P;
    P.Verifies = true;
    P.Post = std::move(Post);
    P.run(Body);
    return StringRef(P.Messages)
        .contains(
            StringRef(hlslspv::diag::err_invalid_ast.Format).split('%').first);
  };
  auto UnwrapCast = on<ImplicitCastExpr>(
      [](ImplicitCastExpr &E) { return StmtAnswer::replace(E.getSubExpr()); });
  auto UnwrapLoop = on<WhileStmt>(
      [](WhileStmt &S) { return StmtAnswer::replace(S.getBody()); });
  EXPECT_FALSE(IsRefused(EveryNode, nullptr));
  EXPECT_TRUE(IsRefused("int c = 1; a = c;", on<DeclStmt>(drop)));
  EXPECT_TRUE(IsRefused("a = b + 1;", UnwrapCast));
  EXPECT_TRUE(IsRefused("while (a) break;", UnwrapLoop));
}

} // namespace
