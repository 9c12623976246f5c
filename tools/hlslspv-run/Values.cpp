/// Reads, prints and compares typed numbers.
#include "Values.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using llvm::APFloat;
using llvm::StringRef;

namespace hlslspv::run {
namespace {

constexpr Choice<ScalarType> ScalarTypes[] = {
    {"uint8", {ScalarType::Unsigned, 1}},  {"int8", {ScalarType::Signed, 1}},
    {"uint16", {ScalarType::Unsigned, 2}}, {"int16", {ScalarType::Signed, 2}},
    {"uint", {ScalarType::Unsigned, 4}},   {"int", {ScalarType::Signed, 4}},
    {"uint64", {ScalarType::Unsigned, 8}}, {"int64", {ScalarType::Signed, 8}},
    {"half", {ScalarType::Float, 2}},      {"float", {ScalarType::Float, 4}},
    {"double", {ScalarType::Float, 8}},
};

constexpr uint64_t MaxValues = 1 << 24;

const llvm::fltSemantics &semanticsOf(ScalarType Type) {
  if (Type.Size == 2)
    return APFloat::IEEEhalf();
  return Type.Size == 4 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

APFloat toAPFloat(const Value &V) {
  return {semanticsOf(V.Type), llvm::APInt(V.Type.Size * 8, V.Bits)};
}

std::optional<uint64_t> parseBits(StringRef Word, ScalarType Type) {
  unsigned Width = Type.Size * 8;
  uint64_t Bits = 0;
  if (Word.consume_front("0x")) {
    if (Word.getAsInteger(16, Bits) || !llvm::isUIntN(Width, Bits))
      return std::nullopt;
  } else if (Type.Class == ScalarType::Float) {
    APFloat Number(semanticsOf(Type));
    if (!llvm::expectedToOptional(
            Number.convertFromString(Word, APFloat::rmNearestTiesToEven)))
      return std::nullopt;
    Bits = Number.bitcastToAPInt().getZExtValue();
  } else if (Type.Class == ScalarType::Signed) {
    int64_t Number = 0;
    if (Word.getAsInteger(10, Number) || !llvm::isIntN(Width, Number))
      return std::nullopt;
    Bits = Number & llvm::maxUIntN(Width);
  } else if (Word.getAsInteger(10, Bits) || !llvm::isUIntN(Width, Bits)) {
    return std::nullopt;
  }
  return Bits;
}

Value parseValue(const Statement &S, StringRef Word, ScalarType Type) {
  if (Word == "_")
    return {.Type = Type, .IsAny = true};
  if (Word.consume_front("&"))
    return {.Type = {ScalarType::Unsigned, 8}, .AddressOf = Word};
  if (std::optional<uint64_t> Bits = parseBits(Word, Type))
    return {Type, *Bits};
  const auto *Named = llvm::find_if(ScalarTypes, [&](const auto &C) {
    return C.Value.Class == Type.Class && C.Value.Size == Type.Size;
  });
  S.fail("'" + Word + "' is not a statement, a type or a value of type " +
         Named->Name);
}

} // namespace

std::optional<ScalarType> parseScalarType(StringRef Name) {
  for (const Choice<ScalarType> &C : ScalarTypes)
    if (C.Name == Name)
      return C.Value;
  return std::nullopt;
}

Value Value::read(ScalarType Type, const uint8_t *Bytes) {
  Value Result{Type};
  for (unsigned I = 0; I < Type.Size; ++I)
    Result.Bits |= uint64_t{Bytes[I]} << 8 * I;
  return Result;
}

double Value::toDouble() const {
  if (Type.Class == ScalarType::Float)
    return toAPFloat(*this).convertToDouble();
  if (Type.Class == ScalarType::Signed)
    return static_cast<double>(llvm::SignExtend64(Bits, Type.Size * 8));
  return static_cast<double>(Bits);
}

std::string Value::str() const {
  if (Type.Class == ScalarType::Unsigned)
    return std::to_string(Bits);
  if (Type.Class == ScalarType::Signed)
    return std::to_string(llvm::SignExtend64(Bits, Type.Size * 8));
  llvm::SmallString<32> Text;
  toAPFloat(*this).toString(Text, /*FormatPrecision=*/0,
                            /*FormatMaxPadding=*/9);
  return std::string(Text);
}

bool Value::accepts(const Value &Actual, double Tolerance) const {
  if (IsAny || Bits == Actual.Bits)
    return true;
  double Wanted = toDouble();
  double Distance = std::abs(Wanted - Actual.toDouble());
  if (Type.Class != ScalarType::Float)
    return Tolerance > 0 && Distance <= Tolerance;
  if (!std::isfinite(Wanted))
    return std::isnan(Wanted) && std::isnan(Actual.toDouble());
  return Distance <= Tolerance * std::max(1.0, std::abs(Wanted));
}

std::vector<Value> parseValues(const Statement &S, ScalarType DefaultType) {
  std::vector<Value> Values;
  ScalarType Type = DefaultType;
  auto CheckCount = [&](StringRef Word, bool Malformed, uint64_t Count) {
    if (Malformed)
      S.fail("'" + Word + "' is neither VALUE*COUNT nor FIRST..LAST");
    if (Count > MaxValues || Values.size() + Count > MaxValues)
      S.fail("a statement holds at most " + llvm::Twine(MaxValues) + " values");
  };
  for (StringRef Word : S.Words) {
    if (std::optional<ScalarType> Named = parseScalarType(Word)) {
      Type = *Named;
    } else if (Word.contains('*')) {
      auto [Item, CountText] = Word.split('*');
      uint64_t Count = 0;
      bool Malformed = CountText.getAsInteger(10, Count);
      CheckCount(Word, Malformed, Count);
      Values.insert(Values.end(), Count, parseValue(S, Item, Type));
    } else if (Word.contains("..")) {
      auto [FirstText, LastText] = Word.split("..");
      int32_t First = 0, Last = 0;
      bool Malformed = FirstText.getAsInteger(10, First) ||
                       LastText.getAsInteger(10, Last) || Last < First;
      CheckCount(Word, Malformed, int64_t{Last} - First + 1);
      for (int64_t I = First; I <= Last; ++I)
        Values.push_back(parseValue(S, std::to_string(I), Type));
    } else {
      Values.push_back(parseValue(S, Word, Type));
    }
  }
  return Values;
}

std::vector<uint8_t> toBytes(llvm::ArrayRef<Value> Values) {
  std::vector<uint8_t> Bytes;
  for (const Value &V : Values)
    for (unsigned I = 0; I < V.Type.Size; ++I)
      Bytes.push_back(static_cast<uint8_t>(V.Bits >> 8 * I));
  return Bytes;
}

} // namespace hlslspv::run
