/// Writes the reflection JSON.

#include "Resources.h"
#include "StageVariables.h"
#include "hlslspv/Basic/Stages.h"
#include "hlslspv/Basic/Text.h"
#include "hlslspv/Reflect/Reflect.h"
#include "hlslspv/Transforms/Buffers.h"
#include "hlslspv/Transforms/StageInterface.h"
#include <cmath>

namespace hlslspv {

using namespace ir;
using namespace reflect;
namespace json = llvm::json;

/// JSON has no number for an infinity or a NaN.
static json::Value toJSON(const Constant &C) {
  const Type *Ty = C.type();
  if (Ty->isBool())
    return C.asBool();
  if (Ty->isInt())
    return Ty->isSigned() ? json::Value(C.asSigned()) : json::Value(C.bits());
  double Number = C.asDouble();
  if (std::isnan(Number))
    return "nan";
  if (std::isinf(Number))
    return Number < 0 ? "-inf" : "inf";
  return Number;
}

namespace {

class ReflectionWriter {
public:
  ReflectionWriter(const Module &M, llvm::raw_ostream &OS)
      : M(M), Out(OS, /*IndentSize=*/2) {}

  void write();

private:
  void optional(llvm::StringRef Key, std::optional<uint32_t> Number) {
    if (Number)
      Out.attribute(Key, *Number);
  }
  void workgroupSize(const ExecutionMode &Mode);
  void entryPoint(const EntryPoint &Entry);
  void descriptor(const Resource &R);
  void resource(const Resource &R);
  void specConstant(const SpecConstant &Spec, uint32_t Id);
  void data(DeclaredType T, llvm::StringRef TypeName, LayoutRule Rule);
  void members(const StructType *Struct, LayoutRule Rule);
  void structs();
  LayoutCalculator &layouts(LayoutRule Rule) {
    return Layouts.try_emplace(Rule, Rule).first->second;
  }

  const Module &M;
  JSONWriter Out;
  std::map<LayoutRule, LayoutCalculator> Layouts;
  /// The entries of "structs", and the index of each.
  std::vector<std::pair<const StructType *, LayoutRule>> Structs;
  std::map<std::pair<const StructType *, LayoutRule>, size_t> StructIndices;
};

} // namespace

void ReflectionWriter::workgroupSize(const ExecutionMode &Mode) {
  json::Array Sizes;
  json::Array Ids;
  for (const Value *Size : Mode.Operands) {
    const Decoration *Id = Size->findDecoration(spv::Decoration::SpecId);
    if (Id)
      Size = cast<SpecConstant>(Size)->operands().front();
    Ids.push_back(Id ? json::Value(Id->literal()) : nullptr);
    if (const auto *Word = dyn_cast<Literal>(Size))
      Sizes.push_back(Word->word());
    else
      Sizes.push_back(constantBits(Size));
  }
  Out.attribute("workgroupSize", std::move(Sizes));
  if (Mode.Mode == spv::ExecutionMode::LocalSizeId)
    Out.attribute("workgroupSizeIds", std::move(Ids));
}

void ReflectionWriter::entryPoint(const EntryPoint &Entry) {
  // The name may come from the command line.
  Out.attribute("name", toUTF8(Entry.Name));
  Out.attribute("stage", stageName(stageOf(Entry.Model)));
  for (const ExecutionMode &Mode : Entry.Modes)
    if (Mode.Mode == spv::ExecutionMode::LocalSize ||
        Mode.Mode == spv::ExecutionMode::LocalSizeId)
      workgroupSize(Mode);
  writeStageVariables(Out, M, Entry);
}

void ReflectionWriter::descriptor(const Resource &R) {
  const ResourceBinding &Record = *R.Record;
  Out.attribute("descriptorType", vulkanName(descriptorKind(Record)));
  optional("set", Record.Set);
  optional("binding", Record.Binding);
  Out.attribute("count", R.descriptorCount());
  Out.attribute("registerClass",
                letterOf(Record.Register ? Record.WrittenClass : Record.Class));
  optional("register", Record.Register);
  optional("space", Record.Register ? Record.Space.value_or(0) : Record.Space);
  optional("inputAttachment", Record.InputAttachment);
  if (Record.CounterBinding)
    Out.attributeObject("counter", [&] {
      optional("set", Record.CounterSet);
      optional("binding", Record.CounterBinding);
      Out.attribute("used", R.IsCounterUsed);
    });
}

void ReflectionWriter::resource(const Resource &R) {
  Out.attribute("name", R.Record->Name);
  Out.attribute("type", R.Record->TypeName);
  if (R.hasDescriptor())
    descriptor(R);
  Out.attribute("used", R.IsUsed);
  if (!R.hasMembers())
    return;
  Out.attributeObject("content", [&] {
    const StructType *Content = R.Buffer->content();
    if (const StructMember *Elements = R.elements())
      data(*Elements, Elements->TypeName, R.Buffer->layout());
    else
      data(Content, sourceName(Content), R.Buffer->layout());
  });
}

void ReflectionWriter::specConstant(const SpecConstant &Spec, uint32_t Id) {
  Out.attribute("name", Spec.Name);
  Out.attribute("type", hlslTypeName(Spec.type()));
  Out.attribute("id", Id);
  Out.attribute("default", toJSON(*cast<Constant>(Spec.operands().front())));
}

void ReflectionWriter::data(DeclaredType T, llvm::StringRef TypeName,
                            LayoutRule Rule) {
  Out.attribute("type", TypeName);
  Out.attribute("size", layouts(Rule).layout(T).Size);
  if (T.isArray()) {
    Out.attribute("dimensions", json::Array(dimensions(T)));
    json::Array Strides;
    for (; T.isArray(); T = T.element())
      Strides.push_back(layouts(Rule).layout(T).Stride);
    Out.attribute("strides", std::move(Strides));
  }
  if (const auto *Struct = dyn_cast<StructType>(T.Ty)) {
    auto [Known, IsNew] =
        StructIndices.try_emplace({Struct, Rule}, Structs.size());
    if (IsNew)
      Structs.push_back(Known->first);
    Out.attribute("struct", Known->second);
    return;
  }
  if (T.Ty->scalar()->isScalar())
    Out.attribute("scalar", hlslTypeName(T.Ty->scalar()));
  if (T.isMatrix()) {
    Out.attribute("rows", T.Matrix.Rows);
    Out.attribute("columns", T.Matrix.Columns);
    Out.attribute("rowMajor", T.Matrix.RowMajor);
    uint32_t Stride = layouts(Rule).layout(T).Stride;
    Out.attribute("matrixStride",
                  Stride ? Stride
                         : T.storedLength() * scalarSize(T.Ty->scalar()));
  } else if (T.Ty->isVector()) {
    Out.attribute("components", T.Ty->count());
  }
}

void ReflectionWriter::members(const StructType *Struct, LayoutRule Rule) {
  for (auto [Member, Offset] : llvm::zip(
           Struct->members(), layouts(Rule).structLayout(Struct).Offsets)) {
    if (Member.BitFields.empty())
      Out.object([&] {
        Out.attribute("name", Member.Name);
        if (Member.IsBase)
          Out.attribute("base", true);
        Out.attribute("offset", Offset);
        data(Member, Member.TypeName, Rule);
      });
    for (const BitField &Field : Member.BitFields)
      if (!Field.Name.empty())
        Out.object([&] {
          Out.attribute("name", Field.Name);
          Out.attribute("offset", Offset);
          Out.attribute("type", Field.TypeName);
          Out.attribute("size", scalarSize(Member.Ty));
          Out.attribute("bitOffset", Field.BitOffset);
          Out.attribute("bitWidth", Field.Width);
        });
  }
}

void ReflectionWriter::structs() {
  // Writing a struct may add others.
  for (size_t Next = 0; Next < Structs.size(); ++Next) {
    auto [Struct, Rule] = Structs[Next];
    Out.object([&] {
      Out.attribute("name", sourceName(Struct));
      Out.attribute("size", layouts(Rule).layout(Struct).Size);
      Out.attributeArray("members", [&] { members(Struct, Rule); });
    });
  }
}

static llvm::StringRef listOf(const Resource &R) {
  if (R.hasDescriptor())
    return "bindings";
  return R.Buffer->bufferKind() == BufferKind::PushConstant ? "pushConstants"
                                                            : "shaderRecords";
}

void ReflectionWriter::write() {
  std::vector<Resource> Resources = collectResources(M);
  Out.objectBegin();
  Out.attribute("version", ReflectionVersion);
  Out.attributeArray("entryPoints", [&] {
    for (const EntryPoint *Entry : M.entryPoints())
      Out.object([&] { entryPoint(*Entry); });
  });
  for (llvm::StringRef List : {"bindings", "pushConstants", "shaderRecords"})
    Out.attributeArray(List, [&] {
      for (const Resource &R : Resources)
        if (listOf(R) == List)
          Out.object([&] { resource(R); });
    });
  Out.attributeArray("specializationConstants", [&] {
    for (const SpecConstant *Spec : M.specConstants())
      if (const Decoration *Id = Spec->findDecoration(spv::Decoration::SpecId))
        Out.object([&] { specConstant(*Spec, Id->literal()); });
  });
  Out.attributeArray("structs", [&] { structs(); });
  Out.objectEnd();
}

std::string reflectionJSON(const Module &M) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  ReflectionWriter(M, OS).write();
  return Text + '\n';
}

} // namespace hlslspv
