/// Writes and reads the stage variables in the reflection JSON.

#include "Link.h"

#include "Locations.h"
#include "Utils/CallTree.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Basic/Text.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/Transforms/StageInterface.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv {

using namespace ir;
using namespace stage;
namespace json = llvm::json;

static std::string scalarName(const Type *Ty) {
  if (Ty->isBool())
    return "bool";
  if (Ty->isFloat() && Ty->width() == 64)
    return "double";
  std::string Name = Ty->isSigned() ? "int" : "uint";
  if (Ty->isFloat())
    Name = "float";
  return Ty->width() == 32 ? Name : Name + std::to_string(Ty->width()) + "_t";
}

std::string hlslTypeName(const Type *Ty) {
  std::string Lengths;
  for (; Ty->isArray(); Ty = Ty->element())
    Lengths += '[' + std::to_string(Ty->count()) + ']';
  if (Ty->isStruct()) {
    std::string Members;
    for (unsigned I = 0; I < Ty->count(); ++I)
      Members += (I != 0 ? "," : "") + hlslTypeName(Ty->element(I));
    return '{' + Members + '}' + Lengths;
  }
  std::string Name = scalarName(Ty->scalar());
  if (Ty->isMatrix())
    Name += std::to_string(Ty->count()) + 'x';
  if (!Ty->isScalar())
    Name += std::to_string((Ty->isMatrix() ? Ty->element() : Ty)->count());
  return Name + Lengths;
}

namespace {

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
  Out.attribute("semantic", Variable.Name.rsplit('.').second);
  Out.attribute("type", hlslTypeName(Ty));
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

/// An output of the previous stage. A built-in has no semantic.
struct Output {
  std::string Semantic;
  std::string Type;
  uint32_t Location = 0;
  uint32_t Component = 0;
  bool PerPatch = false;
  bool PerPrimitive = false;
};

bool fromJSON(const json::Value &V, Output &O, json::Path P) {
  json::ObjectMapper Fields(V, P);
  if (!Fields || V.getAsObject()->get("builtIn"))
    return static_cast<bool>(Fields);
  uint64_t Location = 0;
  uint64_t Component = 0;
  if (!Fields.map("semantic", O.Semantic) || !Fields.map("type", O.Type) ||
      !Fields.map("location", Location) ||
      !Fields.mapOptional("component", Component) ||
      !Fields.mapOptional("perPatch", O.PerPatch) ||
      !Fields.mapOptional("perPrimitive", O.PerPrimitive))
    return false;
  O.Location = Location;
  O.Component = Component;
  if (Location <= UINT32_MAX && Component < 4)
    return true;
  P.report("location or component out of range");
  return false;
}

struct PreviousStage {
  std::vector<Output> Outputs;
};

bool fromJSON(const json::Value &V, PreviousStage &Stage, json::Path P) {
  json::ObjectMapper Fields(V, P);
  int Version = 0;
  if (!Fields || !Fields.map("version", Version))
    return false;
  if (Version != ReflectionVersion) {
    P.field("version").report("unsupported version");
    return false;
  }
  const json::Array *Entries = V.getAsObject()->getArray("entryPoints");
  json::Path ToEntries = P.field("entryPoints");
  if (!Entries || Entries->size() != 1) {
    ToEntries.report("expected exactly one entry point");
    return false;
  }
  json::ObjectMapper Entry(Entries->front(), ToEntries.index(0));
  return Entry && Entry.map("outputs", Stage.Outputs);
}

std::string linkKey(const Semantic &Name, bool PerPatch) {
  return Name.Name.upper() + (PerPatch ? '*' : ' ') +
         std::to_string(Name.Index);
}

/// How many semantic indices the type that `hlslTypeName` calls \p Name takes:
/// one for each element of an array and row of a matrix.
uint64_t semanticCount(llvm::StringRef Name) {
  llvm::SmallVector<llvm::StringRef> Parts;
  Name.split(Parts, '[');
  llvm::StringRef Element = Parts.front();
  Parts.front() = Element.contains('x') ? Element.take_back(3) : "1";
  uint64_t Count = 1;
  for (llvm::StringRef Part : Parts)
    if (uint64_t Length = 0; !Part.consumeInteger(10, Length))
      Count = llvm::SaturatingMultiply(Count, Length);
  return Count;
}

void reportUnmatched(PassContext &Ctx, const Field &F,
                     llvm::ArrayRef<Output> Outputs) {
  for (const Output &O : Outputs) {
    Semantic First = Semantic::parse(O.Semantic);
    if (O.PerPatch == isPerPatch(F.At) &&
        First.Name.equals_insensitive(F.Name.Name) &&
        First.Index < F.Name.Index &&
        F.Name.Index - First.Index < semanticCount(O.Type)) {
      Ctx.Diags.report(F.Attributes.Loc, diag::err_link_element, F.Name.Text,
                       O.Type, O.Semantic);
      return;
    }
  }
  Ctx.Diags.report(F.Attributes.Loc, diag::err_link_missing,
                   Ctx.Opts.StageIO.LinkFile, F.Name.Text);
}

void link(Module &M, PassContext &Ctx, const Field &F, const Output &From) {
  const StageAttributes &A = F.Attributes;
  if (hlslTypeName(F.Ty) != From.Type)
    Ctx.Diags.report(A.Loc, diag::err_link_type, F.Name.Text,
                     hlslTypeName(F.Ty), From.Type);
  else if (A.ExplicitLocation && *A.ExplicitLocation != From.Location)
    Ctx.Diags.report(A.Loc, diag::err_link_location, F.Name.Text,
                     *A.ExplicitLocation, From.Location);
  GlobalVariable *Variable = F.Storage.Variable;
  M.decorate(Variable, spv::Decoration::Location, From.Location);
  if (From.Component != 0)
    M.decorate(Variable, spv::Decoration::Component, From.Component);
  if (From.PerPrimitive)
    M.decorate(Variable, spv::Decoration::PerPrimitiveEXT);
}

} // namespace

void writeStageVariables(JSONWriter &Out, const Module &M,
                         const EntryPoint &Entry) {
  llvm::DenseSet<const Value *> Own(Entry.Variables.begin(),
                                    Entry.Variables.end());
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    for (const Value *Operand : I.operands())
      if (isa<GlobalVariable>(Operand))
        Own.insert(Operand);
  });
  auto List = [&](llvm::StringRef Key, spv::StorageClass Class) {
    Out.attributeArray(Key, [&] {
      for (const GlobalVariable *Variable : M.globals())
        if (Variable->storageClass() == Class && Own.contains(Variable))
          writeVariable(Out, Entry.Model, *Variable);
    });
  };
  List("inputs", spv::StorageClass::Input);
  List("outputs", spv::StorageClass::Output);
}

void stage::linkInputs(Module &M, PassContext &Ctx,
                       llvm::ArrayRef<const Field *> Inputs) {
  const StageIOOptions &Opts = Ctx.Opts.StageIO;
  llvm::Expected<PreviousStage> Previous =
      decodeJSON<PreviousStage>(Opts.LinkReflection, "the reflection");
  if (!Previous) {
    Ctx.Diags.report({}, diag::err_link_file, Opts.LinkFile,
                     llvm::toString(Previous.takeError()));
    return;
  }
  llvm::StringMap<const Output *> ByKey;
  for (const Output &O : Previous->Outputs)
    ByKey[linkKey(Semantic::parse(O.Semantic), O.PerPatch)] = &O;
  for (const Field *F : Inputs) {
    if (const Output *From = ByKey.lookup(linkKey(F->Name, isPerPatch(F->At))))
      link(M, Ctx, *F, *From);
    else
      reportUnmatched(Ctx, *F, Previous->Outputs);
  }
  if (Inputs.front()->At == PixelIn && !Ctx.Diags.hasErrors())
    checkSharedLocations(Ctx, Inputs);
}

} // namespace hlslspv
