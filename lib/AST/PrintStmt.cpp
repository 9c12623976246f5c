/// Prints statements, with braces around every body.
#include "PrintContext.h"

#include "clang/AST/Expr.h"
#include "clang/AST/StmtVisitor.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::printer {
namespace {

/// Local types are printed outside the function, if they are used.
SmallVector<const VarDecl *, 2> getVariables(const DeclStmt &S) {
  SmallVector<const VarDecl *, 2> Variables;
  for (const Decl *D : S.decls())
    if (const auto *Var = dyn_cast<VarDecl>(D))
      Variables.push_back(Var);
  return Variables;
}

/// Each Visit method starts after the indentation and ends with a newline.
class StmtPrinter : public ConstStmtVisitor<StmtPrinter> {
public:
  explicit StmtPrinter(Context &Ctx) : Ctx(Ctx), OS(Text) {}

  void printBlock(const Stmt *Body) {
    Names::Scope Inside(Ctx.Namer);
    OS << "{\n";
    {
      llvm::SaveAndRestore Deeper(Indent, Indent + 2);
      if (const auto *Block = dyn_cast<CompoundStmt>(Body))
        for (const Stmt *S : Block->body())
          printLine(S);
      else
        printLine(Body);
    }
    OS.indent(Indent) << "}";
  }

  void VisitCompoundStmt(const CompoundStmt *S) { endWithBlock(S); }
  void VisitNullStmt(const NullStmt *) { OS << ";\n"; }
  void VisitBreakStmt(const BreakStmt *) { OS << "break;\n"; }
  void VisitContinueStmt(const ContinueStmt *) { OS << "continue;\n"; }
  void VisitExpr(const Expr *E) { OS << printExpr(Ctx, *E) << ";\n"; }

  void VisitReturnStmt(const ReturnStmt *S) {
    OS << "return" << printAfterSpace(S->getRetValue()) << ";\n";
  }

  void VisitAttributedStmt(const AttributedStmt *S) {
    if (isDiscard(S))
      OS << "discard";
    else
      OS << printAttributes(
          Ctx, llvm::map_to_vector(S->getAttrs(), llvm::CastTo<Attribute>));
    Visit(S->getSubStmt());
  }

  void VisitIfStmt(const IfStmt *S) {
    OS << "if (" << printExpr(Ctx, *S->getCond()) << ") ";
    const Stmt *Else = S->getElse();
    if (!Else)
      return endWithBlock(S->getThen());
    printBlock(S->getThen());
    OS << " else ";
    if (isa<IfStmt>(Else))
      Visit(Else);
    else
      endWithBlock(Else);
  }

  void VisitForStmt(const ForStmt *S) {
    // Before HLSL 2021, a loop's variable outlives it.
    std::optional<Names::Scope> Header;
    if (Ctx.Opts.Language.Version >= HLSLVersion::HLSL2021)
      Header.emplace(Ctx.Namer);
    OS << "for (";
    if (const auto *Declaration = dyn_cast_if_present<DeclStmt>(S->getInit()))
      printDeclarators(*Declaration);
    else if (const auto *Init = dyn_cast_if_present<Expr>(S->getInit()))
      OS << printExpr(Ctx, *Init);
    OS << ";" << printAfterSpace(S->getCond());
    OS << ";" << printAfterSpace(S->getInc()) << ") ";
    endWithBlock(S->getBody());
  }

  void VisitWhileStmt(const WhileStmt *S) {
    OS << "while (" << printExpr(Ctx, *S->getCond()) << ") ";
    endWithBlock(S->getBody());
  }

  void VisitDoStmt(const DoStmt *S) {
    OS << "do ";
    printBlock(S->getBody());
    OS << " while (" << printExpr(Ctx, *S->getCond()) << ");\n";
  }

  void VisitSwitchStmt(const SwitchStmt *S) {
    OS << "switch (" << printExpr(Ctx, *S->getCond()) << ") ";
    endWithBlock(S->getBody());
  }

  void VisitSwitchCase(const SwitchCase *S) {
    if (const auto *Case = dyn_cast<CaseStmt>(S))
      OS << "case " << printExpr(Ctx, *Case->getLHS()) << ":\n";
    else
      OS << "default:\n";
    printLine(S->getSubStmt());
  }

  std::string Text;

private:
  void printLine(const Stmt *S) {
    const auto *Declaration = dyn_cast<DeclStmt>(S);
    if (!Declaration) {
      OS.indent(isa<SwitchCase>(S) ? Indent - 2 : Indent);
      return Visit(S);
    }
    for (const VarDecl *Var : getVariables(*Declaration))
      OS.indent(Indent) << printVariable(Ctx, *Var,
                                         Ctx.Namer.declareLocal(*Var))
                        << ";\n";
  }

  void printDeclarators(const DeclStmt &S) {
    for (auto [Index, Var] : llvm::enumerate(getVariables(S))) {
      StringRef Name = Ctx.Namer.declareLocal(*Var);
      OS << (Index == 0 ? printVariable(Ctx, *Var, Name)
                        : ", " + printDeclarator(Ctx, *Var, Name));
    }
  }

  std::string printAfterSpace(const Expr *E) {
    return E ? " " + printExpr(Ctx, *E) : "";
  }

  void endWithBlock(const Stmt *Body) {
    printBlock(Body);
    OS << '\n';
  }

  Context &Ctx;
  llvm::raw_string_ostream OS;
  unsigned Indent = 0;
};

} // namespace

std::string printBody(Context &Ctx, const Stmt &Body) {
  StmtPrinter Printer(Ctx);
  Printer.printBlock(&Body);
  return std::move(Printer.Text);
}

} // namespace hlslspv::printer
