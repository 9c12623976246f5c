/// Reads types, values and attributes.

#include "OperandReader.h"
#include "hlslspv/IR/DebugInfo.h"

namespace hlslspv::ir::text {

using grammar::Family;
using llvm::StringRef;

uint32_t OperandReader::enumerantValue(Family Among) {
  if (const grammar::Entry *Facts = grammar::find(Among, In.peek().Text)) {
    In.take();
    return Facts->Value;
  }
  if (!In.atNumber())
    In.fail("unknown name '" + In.peek().Text + "'");
  return In.number();
}

/// `f32`, `boolx2` or `f16x4x3`; null for anything else.
const Type *OperandReader::numericType(StringRef Spelling) {
  const Type *Ty = M.boolType();
  if (!Spelling.consume_front("bool")) {
    StringRef Kind = Spelling.take_front();
    Spelling = Spelling.substr(1);
    unsigned Width = 0;
    if (Spelling.consumeInteger(10, Width) ||
        !llvm::is_contained({8U, 16U, 32U, 64U}, Width) ||
        !StringRef("iuf").contains(Kind))
      return nullptr;
    Ty = Kind == "f" ? M.floatType(Width) : M.intType(Width, Kind == "i");
  }
  unsigned Count = 0;
  while (!Ty->isMatrix() && Spelling.consume_front("x") &&
         !Spelling.consumeInteger(10, Count) && Count > 1 && Count <= 4)
    Ty = Ty->isVector() ? M.matrixType(Ty, Count) : M.vectorType(Ty, Count);
  return Spelling.empty() && Ty->count() == std::max(Count, 1U) ? Ty : nullptr;
}

const Type *OperandReader::nodePayloads() {
  const char *Start = In.peek().Text.data();
  ArrayType *Array = M.createNodePayloadArray(type());
  attributes(Array->Decorations);
  if (In.atEnd())
    return Array;
  StringRef Spelling(Start, In.peek().Text.data() - Start);
  return NodePayloads.try_emplace(Spelling, Array).first->second;
}

/// What is between the angle brackets after \p Name.
const Type *OperandReader::genericType(StringRef Name) {
  auto Next = [&] {
    In.expect(",");
    return In.number();
  };
  auto Optional = [&] { return In.at(",") ? Next() : 0; };
  if (Name == "node_payloads")
    return nodePayloads();
  if (Name == "sampled_image")
    return M.sampledImageType(type());
  if (Name == "array" || Name == "runtime_array") {
    const Type *Element = type();
    if (Name != "array")
      return M.runtimeArrayType(Element, Optional());
    unsigned Count = Next();
    return M.arrayType(Element, Count, Optional());
  }
  if (Name == "ptr") {
    auto Class = enumerant<spv::StorageClass>(Family::StorageClass);
    In.expect(",");
    const Type *Pointee = type();
    auto Rule = LayoutRule(In.accept(",") ? In.oneOf(LayoutRuleNames) : 0);
    return M.pointerType(Pointee, Class, Rule, Optional());
  }
  if (Name == "image") {
    ImageInfo Image{type()};
    In.expect(",");
    Image.Dim = enumerant<spv::Dim>(Family::Dim);
    Image.Depth = Next();
    Image.Arrayed = Next();
    Image.Multisampled = Next();
    Image.Sampled = Next();
    In.expect(",");
    Image.Format = enumerant<spv::ImageFormat>(Family::ImageFormat);
    return M.imageType(Image);
  }
  if (Name == "buffer") {
    auto Kind = BufferKind(In.oneOf(BufferKindNames));
    In.expect(",");
    auto Rule = LayoutRule(In.oneOf(LayoutRuleNames));
    In.expect(",");
    if (!In.atPrefix('$'))
      In.fail("expected a struct");
    const auto *Content = dyn_cast<StructType>(type());
    return Content ? M.bufferType(Kind, Rule, Content) : M.voidType();
  }
  unsigned Size = In.number(), Alignment = Next();
  In.expect(",");
  auto Opcode = enumerant<Op>(Family::Opcode);
  return M.opaqueType(Opcode, values(), Size, Alignment);
}

const Type *OperandReader::type() {
  StringRef Name = In.take();
  if (const Type *Struct = Structs.lookup(Name))
    return Struct;
  if (const Type *Numeric = numericType(Name))
    return Numeric;
  if (Name == "sampler")
    return M.samplerType();
  if (Name == "acceleration_structure")
    return M.accelerationStructureType();
  if (Name == "ray_query")
    return M.rayQueryType();
  if (llvm::is_contained({"array", "runtime_array", "node_payloads", "ptr",
                          "image", "sampled_image", "buffer", "opaque"},
                         Name)) {
    In.expect("<");
    const Type *Generic = genericType(Name);
    In.expect(">");
    return Generic;
  }
  if (Name != "void")
    In.failBack("unknown type '" + Name + "'");
  return M.voidType();
}

Constant *OperandReader::scalar(const Type *Ty) {
  if (Ty->isBool())
    return M.boolConstant(In.oneOf({"false", "true"}));
  if (Ty->isFloat() && !In.peek().Text.starts_with("0x")) {
    double Number = 0;
    if (In.take().getAsDouble(Number))
      In.failBack("expected a number");
    return M.floatConstant(Ty, Number);
  }
  if (!In.atPrefix('-'))
    return M.scalarConstant(Ty, In.number(UINT64_MAX));
  int64_t Number = 0;
  if (In.take().getAsInteger(10, Number))
    In.failBack("expected a number");
  return M.scalarConstant(Ty, Number);
}

Constant *OperandReader::constantParts(const Type *Ty) {
  if (In.accept("null"))
    return M.nullConstant(Ty);
  if (In.accept("undef"))
    return M.undef(Ty);
  if (Ty->isScalar())
    return scalar(Ty);
  if (!Ty->isComposite() || !In.accept("(")) {
    In.fail("expected a constant");
    return M.undef(Ty);
  }
  llvm::SmallVector<Constant *, 4> Parts;
  while (Parts.size() < Ty->count() && !In.atEnd()) {
    if (!Parts.empty())
      In.expect(",");
    Parts.push_back(constantParts(Ty->element(Parts.size())));
  }
  In.expect(")");
  return In.atEnd() ? M.undef(Ty) : M.compositeConstant(Ty, Parts);
}

Value *OperandReader::value() {
  if (In.atNumber())
    return M.literal(uint32_t(In.number()));
  if (In.atPrefix('"'))
    return M.string(In.string());
  if (In.at("true") || In.at("false"))
    return scalar(M.boolType());
  if (In.atPrefix('%') || In.atPrefix('@')) {
    StringRef Name = In.take();
    if (Value *Known = (Name[0] == '%' ? Locals : Globals).lookup(Name))
      return Known;
    In.failBack("unknown value '" + Name + "'");
    return M.literal(0);
  }
  const Type *Ty = type();
  if (!In.at("("))
    return M.typeOperand(Ty);
  const Token *Inside = &In.peek() + 1;
  bool IsWhole = (Inside->Text == "null" || Inside->Text == "undef") &&
                 Inside[1].Text == ")";
  if (Ty->isComposite() && !IsWhole)
    return constantParts(Ty);
  In.take();
  Constant *Whole = constantParts(Ty);
  In.expect(")");
  return Whole;
}

llvm::SmallVector<Value *, 8> OperandReader::values() {
  llvm::SmallVector<Value *, 8> Values;
  if (In.atLineStart() ||
      llvm::is_contained({"[", ">", "}", "body"}, In.peek().Text))
    return Values;
  do
    Values.push_back(value());
  while (In.accept(","));
  return Values;
}

Decoration OperandReader::decoration() {
  auto Kind = enumerant<spv::Decoration>(Family::Decoration);
  llvm::SmallVector<Value *, 2> Operands;
  while (!In.atEnd() && !In.at(",") && !In.at("]"))
    Operands.push_back(Kind == spv::Decoration::BuiltIn
                           ? M.literal(enumerantValue(Family::BuiltIn))
                           : value());
  return {Kind, M.saveArray<Value *>(Operands)};
}

void OperandReader::attributes(llvm::ArrayRef<Decoration> &Decorations,
                               llvm::function_ref<bool()> OwnWord) {
  if (In.accept("["))
    In.list("]", [&] {
      if (!OwnWord || !OwnWord())
        M.addDecoration(Decorations, decoration());
    });
}

void OperandReader::attributes(Value &V, llvm::function_ref<bool()> OwnWord) {
  attributes(V.Decorations, [&] {
    if (In.accept("relaxed")) {
      V.Flags.RelaxedPrecision = true;
    } else if (In.accept("precise")) {
      V.Flags.Precise = true;
    } else if (In.accept("nonuniform")) {
      V.Flags.NonUniform = true;
    } else if (In.accept("variable")) {
      StringRef Name = M.save(In.string());
      const SourceVariable *&Known = Variables[Name];
      if (!Known)
        Known = M.make<SourceVariable>(SourceVariable{Name});
      V.Source = Known;
    } else {
      return OwnWord && OwnWord();
    }
    return true;
  });
}

} // namespace hlslspv::ir::text
