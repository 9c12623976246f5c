/// The table of stages.
#include "hlslspv/Basic/Stages.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

#include <cassert>

using llvm::StringLiteral;
using llvm::StringRef;

namespace hlslspv {
namespace {

using enum ShaderStage;
using Model = spv::ExecutionModel;

struct StageRow {
  ShaderStage Stage;
  StringLiteral Name;
  StringLiteral Prefix;
  Version FirstModel;
  Model Execution;
  Model ExecutionNV = Execution;
};

/// In the order in which messages list them. Of rows that share a prefix or an
/// execution model, the first is the one that it stands for.
// clang-format off
constexpr StageRow Stages[] = {
    {Vertex,        "vertex",        "vs",  {4, 0}, Model::Vertex},
    {Hull,          "hull",          "hs",  {5, 0}, Model::TessellationControl},
    {Domain,        "domain",        "ds",  {5, 0}, Model::TessellationEvaluation},
    {Geometry,      "geometry",      "gs",  {4, 0}, Model::Geometry},
    {Pixel,         "pixel",         "ps",  {4, 0}, Model::Fragment},
    {Compute,       "compute",       "cs",  {4, 0}, Model::GLCompute},
    {Mesh,          "mesh",          "ms",  {6, 5}, Model::MeshEXT, Model::MeshNV},
    {Amplification, "amplification", "as",  {6, 5}, Model::TaskEXT, Model::TaskNV},
    {Library,       "library",       "lib", {6, 1}, Model::Max},
    {RayGeneration, "raygeneration", "lib", {6, 3}, Model::RayGenerationKHR},
    {Intersection,  "intersection",  "lib", {6, 3}, Model::IntersectionKHR},
    {AnyHit,        "anyhit",        "lib", {6, 3}, Model::AnyHitKHR},
    {ClosestHit,    "closesthit",    "lib", {6, 3}, Model::ClosestHitKHR},
    {Miss,          "miss",          "lib", {6, 3}, Model::MissKHR},
    {Callable,      "callable",      "lib", {6, 3}, Model::CallableKHR},
    {Node,          "node",          "lib", {6, 8}, Model::GLCompute},
};
// clang-format on

constexpr StageSet RayTracingStages =
    RayGeneration | Intersection | AnyHit | ClosestHit | Miss | Callable;

const StageRow &rowOf(ShaderStage Stage) {
  const StageRow *Found = llvm::find_if(
      Stages, [=](const StageRow &Row) { return Row.Stage == Stage; });
  assert(Found != std::end(Stages) && "each stage has a row");
  return *Found;
}

} // namespace

StringRef stageName(ShaderStage Stage) { return rowOf(Stage).Name; }

std::optional<ShaderStage> parseStageName(StringRef Name) {
  for (const StageRow &Row : Stages)
    if (Row.Name == Name && Row.Stage != Library)
      return Row.Stage;
  return std::nullopt;
}

StringRef profilePrefix(ShaderStage Stage) { return rowOf(Stage).Prefix; }

std::optional<ShaderStage> parseProfilePrefix(StringRef Prefix) {
  for (const StageRow &Row : Stages)
    if (Row.Prefix == Prefix)
      return Row.Stage;
  return std::nullopt;
}

bool isRayTracingStage(ShaderStage Stage) {
  return RayTracingStages.contains(Stage);
}

Version firstModel(ShaderStage Stage) { return rowOf(Stage).FirstModel; }

Model executionModel(ShaderStage Stage, bool ForNV) {
  assert(Stage != Library && "a library is no entry point");
  const StageRow &Row = rowOf(Stage);
  return ForNV ? Row.ExecutionNV : Row.Execution;
}

ShaderStage stageOf(spv::ExecutionModel Model) {
  for (const StageRow &Row : Stages)
    if (Row.Execution == Model || Row.ExecutionNV == Model)
      return Row.Stage;
  return Compute;
}

std::string StageSet::str() const {
  llvm::SmallVector<StringRef> Names;
  for (const StageRow &Row : Stages)
    if (contains(Row.Stage))
      Names.push_back(Row.Name);
  if (Names.size() < 2)
    return llvm::join(Names, "");
  const StringRef Last = Names.pop_back_val();
  return llvm::join(Names, ", ") + " or " + Last.str();
}

} // namespace hlslspv
