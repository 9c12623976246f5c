/// `std::is_same`, the one type trait that needs no header.
#include "State.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Sema/Builtins.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::sema {

ClassTemplateDecl *declareIsSame(Context &Ctx, DeclContext &Scope,
                                 IdentifierInfo &Name) {
  ASTContext &AST = Ctx.AST;
  SmallVector<NamedDecl *, 2> Parameters;
  for (unsigned Position : {0, 1})
    Parameters.push_back(TemplateTypeParmDecl::Create(
        AST, &Scope, {}, {}, 0, Position, nullptr, /*Typename=*/true,
        /*ParameterPack=*/false));
  auto *Pattern =
      CXXRecordDecl::Create(AST, TagTypeKind::Struct, &Scope, {}, {}, &Name);
  auto *Template = ClassTemplateDecl::Create(
      AST, &Scope, {}, &Name,
      TemplateParameterList::Create(AST, {}, {}, Parameters, {}, nullptr),
      Pattern);
  Pattern->setDescribedClassTemplate(Template);
  return Template;
}

static void define(ASTContext &AST, CXXRecordDecl &Record, bool Truth) {
  QualType Bool = getScalarType(AST, ScalarKind::Bool);
  SourceLocation Loc = Record.getLocation();
  auto *Value = VarDecl::Create(
      AST, &Record, Loc, Loc, &AST.Idents.get("value"), Bool.withConst(),
      AST.getTrivialTypeSourceInfo(Bool.withConst(), Loc), SC_Static);
  Value->setInit(CXXBoolLiteralExpr::Create(AST, Truth, Bool, Loc));
  Value->setAccess(AS_public);
  Record.startDefinition();
  Record.addDecl(Value);
  Record.completeDefinition();
}

QualType specializeIsSame(Context &Ctx, ClassTemplateDecl &Template,
                          SourceLocation Loc,
                          const TemplateArgumentListInfo &Args) {
  ASTContext &AST = Ctx.AST;
  if (Args.size() != 2) {
    Ctx.report(Loc, diag::err_object_argument_count)
        << (Args.size() > 2) << Template.getName();
    return {};
  }
  SmallVector<TemplateArgument, 2> Types;
  for (const TemplateArgumentLoc &Each : Args.arguments()) {
    if (Each.getArgument().getKind() != TemplateArgument::Type) {
      Ctx.report(Loc, diag::err_object_argument_kind)
          << Template.getName() << false;
      return {};
    }
    Types.emplace_back(Each.getArgument().getAsType().getCanonicalType());
  }
  void *InsertAt = nullptr;
  auto *Record = Template.findSpecialization(Types, InsertAt);
  if (!Record) {
    Record = ClassTemplateSpecializationDecl::Create(
        AST, TagTypeKind::Struct, Template.getDeclContext(), Loc, Loc,
        &Template, Types, /*StrictPackMatch=*/false, nullptr);
    Template.AddSpecialization(Record, InsertAt);
    Record->setSpecializationKind(TSK_ImplicitInstantiation);
    define(AST, *Record, Types[0].structurallyEquals(Types[1]));
  }
  return AST.getCanonicalTagType(Record);
}

} // namespace hlslspv::sema
