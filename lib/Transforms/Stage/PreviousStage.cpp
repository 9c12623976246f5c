/// Reads what Reflect/StageVariables.cpp writes.

#include "PreviousStage.h"

#include "hlslspv/Basic/Text.h"
#include "hlslspv/Transforms/StageInterface.h"
#include "llvm/Support/JSON.h"

namespace hlslspv::stage {

using namespace ir;
namespace json = llvm::json;

namespace {

/// Bounds the recursion over a type from a file.
constexpr size_t MaxDimensions = 64;

/// An array, maybe of no dimensions, of numbers or of structs.
struct Shape {
  std::vector<uint64_t> Dimensions;
  /// Empty for a struct.
  std::string Scalar;
  uint64_t Components = 1;
  uint64_t Rows = 0;
  uint64_t Columns = 0;
  bool RowMajor = false;
  std::vector<Shape> Members;
};

bool fromJSON(const json::Value &V, Shape &S, json::Path P) {
  json::ObjectMapper Fields(V, P);
  if (!Fields || !Fields.mapOptional("dimensions", S.Dimensions) ||
      !Fields.mapOptional("scalar", S.Scalar) ||
      !Fields.mapOptional("components", S.Components) ||
      !Fields.mapOptional("rows", S.Rows) ||
      !Fields.mapOptional("columns", S.Columns) ||
      !Fields.mapOptional("rowMajor", S.RowMajor) ||
      !Fields.mapOptional("members", S.Members))
    return false;
  auto IsWidth = [](uint64_t N) { return N >= 1 && N <= 4; };
  auto IsLength = [](uint64_t N) { return N >= 1 && N <= UINT32_MAX; };
  if (IsWidth(S.Components) &&
      ((S.Rows == 0 && S.Columns == 0) ||
       (IsWidth(S.Rows) && IsWidth(S.Columns))) &&
      S.Dimensions.size() <= MaxDimensions &&
      llvm::all_of(S.Dimensions, IsLength))
    return true;
  P.report("size out of range");
  return false;
}

/// A built-in has no semantic.
struct Variable {
  PreviousOutput Output;
  std::optional<Shape> Parts;
};

bool fromJSON(const json::Value &V, Variable &Result, json::Path P) {
  json::ObjectMapper Fields(V, P);
  if (!Fields || V.getAsObject()->get("builtIn"))
    return static_cast<bool>(Fields);
  PreviousOutput &O = Result.Output;
  uint64_t Location = 0;
  uint64_t Component = 0;
  std::optional<uint64_t> Index;
  if (!Fields.map("semantic", O.Semantic) ||
      !Fields.map("semanticIndex", Index) || !Fields.map("type", O.TypeName) ||
      !Fields.map("shape", Result.Parts) || !Fields.map("location", Location) ||
      !Fields.mapOptional("component", Component) ||
      !Fields.mapOptional("perPatch", O.PerPatch) ||
      !Fields.mapOptional("perPrimitive", O.PerPrimitive))
    return false;
  O.SemanticIndex = Index;
  O.Location = Location;
  O.Component = Component;
  if (Location <= UINT32_MAX && Component < 4 &&
      Index.value_or(0) <= UINT32_MAX)
    return true;
  P.report("location, component or index out of range");
  return false;
}

struct Reflection {
  std::vector<Variable> Outputs;
};

bool fromJSON(const json::Value &V, Reflection &Stage, json::Path P) {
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

const Type *findScalar(Module &M, llvm::StringRef Name) {
  for (unsigned Width : {16U, 32U, 64U})
    for (const Type *Ty : std::initializer_list<const Type *>{
             M.floatType(Width), M.intType(Width), M.uintType(Width)})
      if (hlslTypeName(Ty) == Name)
        return Ty;
  return nullptr;
}

/// Nothing if a scalar is unknown.
std::optional<DeclaredType> makeType(Module &M, const Shape &S) {
  DeclaredType T(nullptr, {static_cast<uint8_t>(S.Rows),
                           static_cast<uint8_t>(S.Columns), S.RowMajor});
  if (S.Scalar.empty()) {
    StructType *Struct = M.createStruct("element");
    for (const Shape &Member : S.Members) {
      const std::optional<DeclaredType> Own = makeType(M, Member);
      if (!Own)
        return std::nullopt;
      Struct->addMember({.Ty = Own->Ty, .Matrix = Own->Matrix});
    }
    T = Struct;
  } else if (const Type *Scalar = findScalar(M, S.Scalar)) {
    T.Ty = T.Matrix ? M.hlslMatrixType(Scalar, S.Rows, S.Columns)
                    : M.vectorType(Scalar, S.Components);
  } else {
    return std::nullopt;
  }
  for (uint64_t Length : llvm::reverse(S.Dimensions))
    T.Ty = M.arrayType(T.Ty, Length);
  return T;
}

} // namespace

llvm::Expected<std::vector<PreviousOutput>>
readPreviousOutputs(Module &M, llvm::StringRef Text) {
  llvm::Expected<Reflection> Stage =
      decodeJSON<Reflection>(Text, "the reflection");
  if (!Stage)
    return Stage.takeError();
  std::vector<PreviousOutput> Outputs;
  for (auto &[Output, Parts] : Stage->Outputs) {
    if (Parts) {
      Output.Shape = makeType(M, *Parts);
      if (!Output.Shape || hlslTypeName(Output.Shape->Ty) != Output.TypeName)
        return llvm::createStringError("the shape of '" + Output.Semantic +
                                       "' is not that of its type");
    }
    if (!Output.Semantic.empty())
      Outputs.push_back(std::move(Output));
  }
  return Outputs;
}

} // namespace hlslspv::stage
