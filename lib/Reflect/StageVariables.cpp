/// Describes each input and output by its built-in, or by its semantic, type
/// and location.

#include "StageVariables.h"

#include "Resources.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/StageAttributes.h"
#include "hlslspv/Transforms/StageInterface.h"

namespace hlslspv::reflect {

using namespace ir;

namespace {

void writeShape(JSONWriter &Out, DeclaredType T) {
  if (T.isArray())
    Out.attribute("dimensions", llvm::json::Array(dimensions(T)));
  while (T.isArray())
    T = T.element();
  if (const auto *Struct = dyn_cast<StructType>(T.Ty)) {
    Out.attributeArray("members", [&] {
      for (const StructMember &Member : Struct->members())
        Out.object([&] { writeShape(Out, Member); });
    });
    return;
  }
  Out.attribute("scalar", hlslTypeName(T.Ty->scalar()));
  if (T.isMatrix()) {
    Out.attribute("rows", T.Matrix.Rows);
    Out.attribute("columns", T.Matrix.Columns);
    Out.attribute("rowMajor", T.Matrix.RowMajor);
  } else if (T.Ty->isVector()) {
    Out.attribute("components", T.Ty->count());
  }
}

bool isArrayed(spv::ExecutionModel Model, const GlobalVariable &Variable) {
  using enum spv::ExecutionModel;
  if (Variable.findDecoration(spv::Decoration::Patch))
    return false;
  if (Variable.storageClass() == spv::StorageClass::Output)
    return Model == TessellationControl || Model == MeshEXT || Model == MeshNV;
  return Model == TessellationControl || Model == TessellationEvaluation ||
         Model == Geometry ||
         Variable.findDecoration(spv::Decoration::PerVertexKHR);
}

void writeLocated(JSONWriter &Out, spv::ExecutionModel Model,
                  const GlobalVariable &Variable) {
  auto Number = [&](llvm::StringRef Key, spv::Decoration Kind) {
    if (const Decoration *D = Variable.findDecoration(Kind))
      Out.attribute(Key, D->literal());
  };
  auto Flag = [&](llvm::StringRef Key, spv::Decoration Kind) {
    if (Variable.findDecoration(Kind))
      Out.attribute(Key, true);
  };
  const Type *Ty = Variable.valueType();
  if (Ty->isArray() && isArrayed(Model, Variable))
    Ty = Ty->element();
  Out.attribute("name", Variable.Name);
  // A variable of inline SPIR-V has no semantic.
  const StageVariable Source =
      Variable.Stage ? *Variable.Stage : StageVariable();
  Out.attribute("semantic", Source.Semantic);
  if (Variable.Stage)
    Out.attribute("semanticIndex", Source.SemanticIndex);
  Out.attribute("type", hlslTypeName(Ty));
  if (Variable.Stage && (Ty->isArray() || Source.Matrix))
    Out.attributeObject("shape", [&] { writeShape(Out, {Ty, Source.Matrix}); });
  Number("location", spv::Decoration::Location);
  Number("component", spv::Decoration::Component);
  Number("index", spv::Decoration::Index);
  Flag("perPatch", spv::Decoration::Patch);
  Flag("perPrimitive", spv::Decoration::PerPrimitiveEXT);
}

void writeVariable(JSONWriter &Out, spv::ExecutionModel Model,
                   const GlobalVariable &Variable) {
  if (std::optional<spv::BuiltIn> Which = Variable.builtIn()) {
    auto Number = static_cast<uint32_t>(*Which);
    const grammar::Entry *Known =
        grammar::find(grammar::Family::BuiltIn, Number);
    Out.object([&] {
      Out.attribute("builtIn",
                    Known ? Known->name().str() : std::to_string(Number));
    });
  } else if (Variable.findDecoration(spv::Decoration::Location)) {
    Out.object([&] { writeLocated(Out, Model, Variable); });
  }
}

} // namespace

void writeStageVariables(JSONWriter &Out, const Module &M,
                         const EntryPoint &Entry) {
  const std::vector<const GlobalVariable *> Variables = variablesOf(M, Entry);
  auto List = [&](llvm::StringRef Key, spv::StorageClass Class) {
    Out.attributeArray(Key, [&] {
      for (const GlobalVariable *Variable : Variables)
        if (Variable->storageClass() == Class)
          writeVariable(Out, Entry.Model, *Variable);
    });
  };
  List("inputs", spv::StorageClass::Input);
  List("outputs", spv::StorageClass::Output);
}

} // namespace hlslspv::reflect
