/// Prints the IR as text.

#include "TextForm.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/DebugInfo.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/StageAttributes.h"
#include "hlslspv/IR/Text.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"
#include <charconv>
#include <cmath>

namespace hlslspv::ir {
namespace {

using grammar::Family;
using llvm::ArrayRef;
using llvm::StringRef;

std::string quoted(StringRef Text) {
  std::string Result = "\"";
  llvm::raw_string_ostream OS(Result);
  llvm::printEscapedString(Text, OS);
  return Result + '"';
}

/// Gives each thing a distinct spelling: its name, or else a number.
class Namer {
public:
  const std::string &spell(const void *Thing, StringRef Name) {
    std::string &Spelling = Spellings[Thing];
    if (!Spelling.empty())
      return Spelling;
    unsigned Earlier = Counts[Name]++;
    if (Name.empty())
      return Spelling = std::to_string(Earlier);
    bool IsPlain =
        !llvm::isDigit(Name[0]) && llvm::all_of(Name, text::isWordCharacter);
    Spelling = IsPlain ? Name.str() : quoted(Name);
    if (Earlier)
      Spelling += text::SuffixMark + std::to_string(Earlier);
    return Spelling;
  }

private:
  llvm::DenseMap<const void *, std::string> Spellings;
  llvm::StringMap<unsigned> Counts;
};

class Printer {
public:
  Printer() : OS(Text) {}

  std::string take() { return std::exchange(Text, {}); }

  void type(const Type *Ty);
  void module(const Module &M);
  /// Every struct that was mentioned, and those that they mention.
  void structs();

private:
  template <typename Enum> void enumerant(Family Among, Enum Which) {
    if (const grammar::Entry *Facts = grammar::find(Among, uint32_t(Which)))
      OS << Facts->name();
    else
      OS << uint32_t(Which);
  }
  template <typename Range, typename Function>
  void commaSeparated(const Range &Items, Function Print) {
    llvm::interleave(Items, Print, [&] { OS << ", "; });
  }
  template <typename Range> void operands(const Range &Values) {
    StringRef Separator = " ";
    for (const Value *V : Values) {
      OS << std::exchange(Separator, ", ");
      value(V);
    }
  }

  void structName(const StructType *Struct);
  void scalar(const Constant &C);
  void constantParts(const Constant &C);
  void value(const Value *V);
  void definition(const Value &V);
  void attributes(std::vector<std::string> Words, ArrayRef<Decoration> List);
  void attributes(const Value &V, std::vector<std::string> Words = {});
  void block(const Block &B, unsigned Depth);
  void blockLabel(const ControlInst &Control, unsigned Index);
  void instruction(const Instruction &I, unsigned Depth);
  void global(const Module &M, const GlobalVariable &Variable);
  void function(const Module &M, const Function &F);
  void entryPoint(const EntryPoint &Entry);

  /// Prints the fields that differ from those of \p Record's default.
  template <typename Record> void record(Record R);
  void field(StringRef String) { OS << quoted(String); }
  void field(RegisterClass Class) { field(letterOf(Class)); }
  void field(Function *F) { value(F); }
  void field(const Type *Ty) { type(Ty); }
  void field(std::optional<uint32_t> Number) { OS << *Number; }
  void field(const StageAttributes *Stage) { record(*Stage); }
  template <typename T> void field(ArrayRef<T> Items) {
    OS << '(';
    commaSeparated(Items, [&](const T &Item) { field(Item); });
    OS << ')';
  }
  template <typename T> void field(const T &Item) {
    if constexpr (std::is_class_v<T>)
      record(Item);
    else
      OS << uint32_t(Item);
  }

  std::string Text;
  llvm::raw_string_ostream OS;
  Namer StructNames, GlobalNames, LocalNames;
  llvm::SetVector<const StructType *> Structs;
};

template <typename Record> void Printer::record(Record R) {
  auto Spell = [&](Record &From) {
    std::vector<std::string> Fields;
    text::visitFields(From, [&]<typename T>(StringRef Name, const T &Field) {
      bool IsSet = true;
      if constexpr (std::is_constructible_v<bool, T>)
        IsSet = bool(Field) || std::is_same_v<T, uint32_t>;
      if (IsSet)
        OS << Name;
      if (IsSet && !std::is_same_v<T, bool>) {
        OS << '=';
        field(Field);
      }
      Fields.push_back(take());
    });
    return Fields;
  };
  std::string Before = take();
  Record Blank;
  std::vector<std::string> Defaults = Spell(Blank), Fields = Spell(R);
  Text = std::move(Before);
  llvm::ListSeparator Comma;
  OS << '{';
  for (auto [Field, Default] : llvm::zip(Fields, Defaults))
    if (Field != Default)
      OS << Comma << Field;
  OS << '}';
}

void Printer::structName(const StructType *Struct) {
  Structs.insert(Struct);
  OS << '$' << StructNames.spell(Struct, Struct->name());
}

void Printer::type(const Type *Ty) {
  if (!Ty) {
    OS << "<null>";
    return;
  }
  switch (Ty->kind()) {
  case TypeKind::Void:
    OS << "void";
    return;
  case TypeKind::Bool:
    OS << "bool";
    return;
  case TypeKind::Int:
    OS << (Ty->isSigned() ? 'i' : 'u') << Ty->width();
    return;
  case TypeKind::Float:
    OS << 'f' << Ty->width();
    return;
  case TypeKind::Vector:
  case TypeKind::Matrix:
    type(Ty->element());
    OS << 'x' << Ty->count();
    return;
  case TypeKind::Struct:
    return structName(cast<StructType>(Ty));
  case TypeKind::Sampler:
    OS << "sampler";
    return;
  case TypeKind::AccelerationStructure:
    OS << "acceleration_structure";
    return;
  case TypeKind::RayQuery:
    OS << "ray_query";
    return;
  case TypeKind::Array:
  case TypeKind::RuntimeArray: {
    const auto *Array = cast<ArrayType>(Ty);
    OS << (Array->isNodePayload() ? "node_payloads<"
           : Ty->isArray()        ? "array<"
                                  : "runtime_array<");
    type(Ty->element());
    if (Ty->isArray())
      OS << ", " << Ty->count();
    if (Array->stride())
      OS << ", " << Array->stride();
    attributes({}, Array->Decorations);
    break;
  }
  case TypeKind::Pointer: {
    const auto *Pointer = cast<PointerType>(Ty);
    OS << "ptr<";
    enumerant(Family::StorageClass, Pointer->storageClass());
    OS << ", ";
    type(Pointer->pointee());
    if (Pointer->layout() != LayoutRule::None || Pointer->alignment())
      OS << ", " << text::LayoutRuleNames[unsigned(Pointer->layout())];
    if (Pointer->alignment())
      OS << ", " << Pointer->alignment();
    break;
  }
  case TypeKind::Image: {
    const ImageInfo &Image = cast<ImageType>(Ty)->info();
    OS << "image<";
    type(Image.SampledType);
    OS << ", ";
    enumerant(Family::Dim, Image.Dim);
    OS << ", " << +Image.Depth << ", " << Image.Arrayed << ", "
       << Image.Multisampled << ", " << +Image.Sampled << ", ";
    enumerant(Family::ImageFormat, Image.Format);
    break;
  }
  case TypeKind::SampledImage:
    OS << "sampled_image<";
    type(Ty->element());
    break;
  case TypeKind::Buffer: {
    const auto *Buffer = cast<BufferType>(Ty);
    OS << "buffer<" << text::BufferKindNames[unsigned(Buffer->bufferKind())]
       << ", " << text::LayoutRuleNames[unsigned(Buffer->layout())] << ", ";
    type(Buffer->content());
    break;
  }
  case TypeKind::Opaque: {
    const auto *Opaque = cast<OpaqueType>(Ty);
    OS << "opaque<" << Opaque->size() << ", " << Opaque->alignment() << ", ";
    enumerant(Family::Opcode, Opaque->opcode());
    operands(Opaque->operands());
    break;
  }
  }
  OS << '>';
}

void Printer::scalar(const Constant &C) {
  const Type *Ty = C.type();
  if (Ty->isBool()) {
    OS << (C.asBool() ? "true" : "false");
  } else if (Ty->isSigned()) {
    OS << C.asSigned();
  } else if (Ty->isInt()) {
    OS << C.bits();
  } else if (!std::isfinite(C.asDouble())) {
    OS << "0x" << llvm::utohexstr(C.bits());
  } else {
    char Digits[32];
    std::to_chars_result Written =
        Ty->width() == 64
            ? std::to_chars(Digits, std::end(Digits), C.asDouble())
            : std::to_chars(Digits, std::end(Digits), float(C.asDouble()));
    OS << StringRef(Digits, Written.ptr - Digits);
  }
}

void Printer::constantParts(const Constant &C) {
  if (C.isScalar())
    return scalar(C);
  if (!C.isComposite()) {
    OS << (C.isNull() ? "null" : "undef");
    return;
  }
  commaSeparated(C.elements(), [&](const Constant *Part) {
    OS << (Part->isComposite() ? "(" : "");
    constantParts(*Part);
    OS << (Part->isComposite() ? ")" : "");
  });
}

void Printer::value(const Value *V) {
  if (!V) {
    OS << "<null>";
  } else if (const auto *C = dyn_cast<Constant>(V)) {
    if (C->isScalar() && C->type()->isBool())
      return scalar(*C);
    type(C->type());
    OS << '(';
    constantParts(*C);
    OS << ')';
  } else if (const auto *Number = dyn_cast<Literal>(V)) {
    OS << Number->word();
  } else if (const auto *Characters = dyn_cast<String>(V)) {
    OS << quoted(Characters->text());
  } else if (const auto *Named = dyn_cast<TypeOperand>(V)) {
    type(Named->named());
  } else if (V->isModuleScope()) {
    OS << '@' << GlobalNames.spell(V, V->Name);
  } else {
    OS << '%' << LocalNames.spell(V, V->Name);
  }
}

void Printer::definition(const Value &V) {
  value(&V);
  OS << ": ";
  type(V.type());
}

void Printer::attributes(std::vector<std::string> Words,
                         ArrayRef<Decoration> List) {
  if (Words.empty() && List.empty())
    return;
  llvm::ListSeparator Comma;
  OS << " [";
  for (const std::string &Word : Words)
    OS << Comma << Word;
  for (const Decoration &D : List) {
    OS << Comma;
    enumerant(Family::Decoration, D.Kind);
    for (const Value *Operand : D.Operands) {
      OS << ' ';
      if (D.Kind == spv::Decoration::BuiltIn && isa<Literal>(Operand))
        enumerant(Family::BuiltIn, cast<Literal>(Operand)->word());
      else
        value(Operand);
    }
  }
  OS << ']';
}

void Printer::attributes(const Value &V, std::vector<std::string> Words) {
  if (V.Flags.RelaxedPrecision)
    Words.emplace_back("relaxed");
  if (V.Flags.Precise)
    Words.emplace_back("precise");
  if (V.Flags.NonUniform)
    Words.emplace_back("nonuniform");
  if (V.Source)
    Words.push_back("variable " + quoted(V.Source->Name));
  attributes(std::move(Words), V.Decorations);
}

std::vector<std::string> hintsOf(const Instruction &I) {
  auto Selection = spv::SelectionControlMask::MaskNone;
  if (const auto *If = dyn_cast<IfInst>(&I))
    Selection = If->Hint;
  else if (const auto *Switch = dyn_cast<SwitchInst>(&I))
    Selection = Switch->Hint;
  if (Selection != spv::SelectionControlMask::MaskNone)
    return {Selection == spv::SelectionControlMask::Flatten ? "flatten"
                                                            : "dont_flatten"};
  const auto *Loop = dyn_cast<LoopInst>(&I);
  if (!Loop || Loop->Hint == spv::LoopControlMask::MaskNone)
    return {};
  return {Loop->Hint == spv::LoopControlMask::Unroll ? "unroll"
                                                     : "dont_unroll"};
}

/// The text gives a switch's values case by case, as they will be read.
llvm::SmallVector<Value *, 8> operandsInTextOrder(const Instruction &I) {
  llvm::SmallVector<Value *, 8> Operands = I.operandList();
  const auto *Switch = dyn_cast<SwitchInst>(&I);
  if (!Switch || Operands.size() != 1 + Switch->caseParams().size())
    return Operands;
  Operands.truncate(1);
  for (const Block *Case : Switch->blocks())
    for (const Phi *Param : Case->params())
      Operands.push_back(Param->incoming(Switch).get());
  return Operands;
}

void Printer::blockLabel(const ControlInst &Control, unsigned Index) {
  if (const auto *Switch = dyn_cast<SwitchInst>(&Control)) {
    const CaseLabels &Labels = Switch->labels(Index);
    OS << (Labels.IsDefault ? " default" : " case");
    for (uint64_t Number : Labels.Values)
      OS << ' ' << Number;
  } else if (isa<IfInst>(Control)) {
    OS << (Index ? " else" : " then");
  } else {
    OS << (Index ? " continuing" : " body");
  }
}

void Printer::instruction(const Instruction &I, unsigned Depth) {
  auto DefinePhi = [&](const Phi *P) {
    definition(*P);
    attributes(*P);
  };
  OS.indent(2 * Depth);
  const auto *Control = dyn_cast<ControlInst>(&I);
  if (Control && !Control->results().empty()) {
    commaSeparated(Control->results(), DefinePhi);
    OS << " = ";
  } else if (!I.type() || !I.type()->isVoid()) {
    definition(I);
    OS << " = ";
  }
  OS << opcodeName(I.op());
  operands(operandsInTextOrder(I));
  attributes(I, hintsOf(I));

  for (auto [Index, Nested] :
       llvm::enumerate(Control ? Control->blocks() : ArrayRef<Block *>())) {
    blockLabel(*Control, Index);
    if (!Nested->params().empty()) {
      OS << " (";
      commaSeparated(Nested->params(), DefinePhi);
      OS << ')';
    }
    block(*Nested, Depth);
  }
  OS << '\n';
}

void Printer::block(const Block &B, unsigned Depth) {
  OS << " {\n";
  for (const Instruction &I : B)
    instruction(I, Depth + 1);
  OS.indent(2 * Depth) << '}';
}

void Printer::global(const Module &M, const GlobalVariable &Variable) {
  OS << "global ";
  definition(Variable);
  if (Variable.Initializer) {
    OS << " = ";
    value(Variable.Initializer);
  }
  std::vector<std::string> Words;
  if (Variable.Binding)
    Words.push_back("binding " +
                    std::to_string(llvm::find(M.bindings(), Variable.Binding) -
                                   M.bindings().begin()));
  if (Variable.Preserved)
    Words.emplace_back("preserved");
  attributes(Variable, std::move(Words));
  OS << '\n';
}

void Printer::function(const Module &M, const Function &F) {
  LocalNames = {};
  OS << "\nfunction ";
  value(&F);
  OS << '(';
  commaSeparated(F.params(), [&](const Parameter *Param) {
    definition(*Param);
    attributes(*Param);
  });
  OS << "): ";
  type(F.returnType());

  std::vector<std::string> Words;
  if (F.Hint != spv::FunctionControlMask::MaskNone)
    Words.push_back("control " + std::to_string(uint32_t(F.Hint)));
  if (!F.ExportName.empty())
    Words.push_back("export " + quoted(F.ExportName));
  if (&F == M.StaticInitializer)
    Words.emplace_back("static_initializer");
  attributes(F, std::move(Words));
  block(*F.body(), 0);
  OS << '\n';
}

void Printer::entryPoint(const EntryPoint &Entry) {
  OS << "\nentry ";
  enumerant(Family::ExecutionModel, Entry.Model);
  OS << ' ' << quoted(Entry.Name) << ' ';
  value(Entry.Fn);
  OS << " {\n";
  for (const ExecutionMode &Mode : Entry.Modes) {
    OS << "  mode ";
    enumerant(Family::ExecutionMode, Mode.Mode);
    operands(Mode.Operands);
    OS << '\n';
  }
  if (!Entry.Variables.empty()) {
    OS << "  variables";
    operands(Entry.Variables);
    OS << '\n';
  }
  if (Entry.Interface) {
    OS << "  interface ";
    record(*Entry.Interface);
    OS << '\n';
  }
  OS << "}\n";
}

void Printer::module(const Module &M) {
  for (spv::Capability Capability : M.capabilities()) {
    OS << "capability ";
    enumerant(Family::Capability, Capability);
    OS << '\n';
  }
  for (StringRef Name : M.extensions())
    OS << "extension " << quoted(Name) << '\n';
  for (const ResourceBinding *Binding : M.bindings()) {
    OS << "binding ";
    record(*Binding);
    OS << '\n';
  }
  for (const SpecConstant *C : M.specConstants()) {
    OS << "constant ";
    definition(*C);
    OS << " = " << opcodeName(C->op());
    operands(C->operands());
    attributes(*C);
    OS << '\n';
  }
  for (const GlobalVariable *Variable : M.globals())
    global(M, *Variable);
  for (const Function *F : M.functions())
    function(M, *F);
  for (const EntryPoint *Entry : M.entryPoints())
    entryPoint(*Entry);
}

void Printer::structs() {
  for (size_t Next = 0; Next < Structs.size(); ++Next) {
    const StructType *Struct = Structs[Next];
    OS << "struct ";
    structName(Struct);
    attributes({}, Struct->Decorations);
    OS << " {\n";
    for (const StructMember &Member : Struct->members()) {
      OS << "  " << quoted(Member.Name) << ": ";
      type(Member.Ty);
      attributes({}, Member.Decorations);
      OS << ' ';
      record(Member);
      if (StringRef(Text).ends_with(" {}"))
        Text.resize(Text.size() - 3);
      OS << '\n';
    }
    OS << "}\n";
  }
}

} // namespace

void print(const Module &M, llvm::raw_ostream &OS) {
  if (M.CurrentPhase != Phase::Lowered)
    OS << "phase " << phaseName(M.CurrentPhase) << '\n';
  Printer P;
  P.module(M);
  std::string Rest = P.take();
  P.structs();
  OS << P.take() << Rest;
}

std::string typeName(const Type *Ty) {
  Printer P;
  P.type(Ty);
  return P.take();
}

} // namespace hlslspv::ir
