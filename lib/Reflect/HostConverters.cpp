/// Writes the C++ that carries out a packing.

#include "HostConverters.h"
#include "llvm/Support/FormatVariadic.h"

namespace hlslspv::reflect {

using namespace ir;
using llvm::formatv;
using Direction = HostConverters::Direction;

static constexpr const char *HalfFunctions =
    R"(// Rounds to the nearest half, and a tie to the even one.
inline std::uint16_t toHalf(float number) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  const std::uint32_t sign = (bits >> 16) & 0x8000u;
  const std::uint32_t exponent = (bits >> 23) & 0xFFu;
  const std::uint32_t fraction = bits & 0x7FFFFFu;
  std::uint32_t half = 0;
  if (exponent > 142) {
    half = exponent == 255 && fraction != 0 ? 0x7E00u : 0x7C00u;
  } else if (exponent > 101) {
    const bool normal = exponent > 112;
    const std::uint32_t shift = normal ? 13 : 126 - exponent;
    const std::uint32_t exact = fraction | (normal ? exponent - 112 : 1) << 23;
    half = (exact + (1u << (shift - 1)) - 1 + ((exact >> shift) & 1)) >> shift;
  }
  return static_cast<std::uint16_t>(sign | half);
}

inline float fromHalf(std::uint32_t half) {
  const std::uint32_t exponent = (half >> 10) & 31u;
  const std::uint32_t fraction = half & 0x3FFu;
  float number = static_cast<float>(fraction) * 0x1p-24f;
  if (exponent != 0) {
    const std::uint32_t bits =
        (exponent == 31 ? 255 : exponent + 112) << 23 | fraction << 13;
    std::memcpy(&number, &bits, sizeof number);
  }
  return (half & 0x8000u) != 0 ? -number : number;
}

)";

static constexpr const char *BitFieldFunctions =
    R"(template <typename Word, typename Field>
void packBits(Field field, Word &word, int offset, int width) {
  const std::uint64_t bits = static_cast<std::uint64_t>(field) << (64 - width);
  word = static_cast<Word>(static_cast<std::uint64_t>(word) |
                           bits >> (64 - width - offset));
}

template <typename Word, typename Field>
void unpackBits(Field &field, Word word, int offset, int width) {
  const std::uint64_t top = static_cast<std::uint64_t>(word)
                            << (64 - width - offset);
  if constexpr (std::is_signed_v<Field>)
    field = static_cast<Field>(static_cast<std::int64_t>(top) >> (64 - width));
  else
    field = static_cast<Field>(top >> (64 - width));
}

)";

namespace {

/// An expression for a part of the logical value.
struct Logical {
  std::string Text;
  /// Indexing gives a column of the matrix in Text.
  bool IsTransposed = false;
  /// That column's subscript, which follows the row's.
  std::string Column = {};

  Logical at(llvm::StringRef Index) const {
    std::string Subscript = formatv("[{0}]", Index);
    return IsTransposed ? Logical{Text, false, Subscript}
                        : Logical{Text + Subscript + Column};
  }
};

} // namespace

class ConversionWriter {
public:
  /// An expression for each member of a packing, from its first on.
  using Expressions = llvm::ArrayRef<std::string>;

  ConversionWriter(HostConverters &Owner, Direction Way, unsigned Indent)
      : Owner(Owner), IsPack(Way == Direction::Pack), Indent(Indent) {}

  void convert(const Packing &P, const Logical &V, Expressions Data);
  void convertMembers(const Packing &P, const Logical &V,
                      const std::string &Data);

  std::string Text;

private:
  void line(const std::string &Code) {
    Text.append(Indent + (2 * Depth), ' ').append(Code).push_back('\n');
  }
  void loop(unsigned Count, llvm::function_ref<void(std::string)> Body);
  void numbers(const Type *Ty, const Logical &V, const std::string &Data);
  void fields(const Packing &P, const Logical &V, Expressions Data);
  llvm::StringRef verb() const { return IsPack ? "pack" : "unpack"; }

  HostConverters &Owner;
  bool IsPack;
  unsigned Indent;
  unsigned Depth = 0;
};

void ConversionWriter::loop(unsigned Count,
                            llvm::function_ref<void(std::string)> Body) {
  std::string Index = formatv("i{0}", Depth);
  line(formatv("for (std::size_t {0} = 0; {0} < {1}; ++{0}) {{", Index, Count));
  ++Depth;
  Body(Index);
  --Depth;
  line("}");
}

void ConversionWriter::numbers(const Type *Ty, const Logical &V,
                               const std::string &Data) {
  const Type *Scalar = Ty->scalar();
  bool IsHalf = Scalar->isFloat() && Scalar->width() == 16;
  if (Ty->isVector() && (IsHalf || Scalar->isBool() || !V.Column.empty()))
    return loop(Ty->count(), [&](const std::string &Index) {
      numbers(Scalar, V.at(Index), formatv("{0}[{1}]", Data, Index));
    });
  Owner.UsesHalves |= IsHalf;
  const char *Statement = IsPack ? "{1} = {0};" : "{0} = {1};";
  if (IsHalf)
    Statement =
        IsPack ? "{1} = detail::toHalf({0});" : "{0} = detail::fromHalf({1});";
  else if (Scalar->isBool())
    Statement = IsPack ? "{1} = {0} ? 1u : 0u;" : "{0} = {1} != 0;";
  line(formatv(Statement, V.Text, Data));
}

/// \p P has the members of a struct as its parts.
void ConversionWriter::fields(const Packing &P, const Logical &V,
                              Expressions Data) {
  const auto *Struct = cast<StructType>(P.Logical);
  for (auto [Member, Names, Part] :
       llvm::zip(Struct->members(), Owner.Types.naturalStruct(Struct).Members,
                 P.Parts)) {
    Expressions Own = Data.drop_front(Part.FirstMember);
    if (Member.IsBase)
      convert(*Part.Stored,
              {formatv("static_cast<{0}{1} &>({2})", IsPack ? "const " : "",
                       Owner.Types.natural(Member.Ty), V.Text)},
              Own);
    else if (Member.BitFields.empty())
      convert(*Part.Stored, {V.Text + '.' + Names.front()}, Own);
    for (auto [Field, Name] : llvm::zip(Member.BitFields, Names)) {
      if (Name.empty())
        continue;
      Owner.UsesBitFields = true;
      line(formatv("detail::{0}Bits({1}.{2}, {3}, {4}, {5});", verb(), V.Text,
                   Name, Own.front(), unsigned{Field.BitOffset},
                   unsigned{Field.Width}));
    }
  }
}

/// \p P is `Wrapped`, and \p Data is its struct.
void ConversionWriter::convertMembers(const Packing &P, const Logical &V,
                                      const std::string &Data) {
  std::vector<std::string> Members;
  for (const auto &Names : Owner.Types.storedStruct(P).Members)
    Members.push_back(Data + '.' + Names.front());
  convert(*P.Inner, V, Members);
}

void ConversionWriter::convert(const Packing &P, const Logical &V,
                               Expressions Data) {
  if (P.Leaves == 0)
    return;
  switch (P.Form) {
  case Packing::Same:
  case Packing::Bool:
    return numbers(P.Logical, V, Data.front());
  case Packing::Widened:
    llvm_unreachable("the host's rules widen nothing");
  case Packing::Transposed:
    return convert(*P.Inner, {V.Text, /*IsTransposed=*/true}, Data);
  case Packing::Array:
    loop(P.storage()->count(), [&](const std::string &Index) {
      convert(*P.Inner, V.at(Index), Data.front() + '[' + Index + ']');
    });
    if (P.Last)
      convert(*P.Last, V.at(std::to_string(P.storage()->count())),
              Data.drop_front());
    return;
  case Packing::Inlined:
    if (P.Logical->isStruct())
      return fields(P, V, Data);
    for (auto [Index, Part] : llvm::enumerate(P.Parts))
      convert(*Part.Stored, V.at(std::to_string(Index)),
              Data.drop_front(Part.FirstMember));
    return;
  case Packing::Wrapped:
    if (!P.Logical->isStruct())
      return convertMembers(P, V, Data.front());
    Owner.define(P);
    return line(
        formatv("detail::{0}({1}, {2});", verb(), V.Text, Data.front()));
  }
}

void HostConverters::define(const Packing &Struct) {
  if (!Defined.insert(&Struct).second)
    return;
  for (Direction Way : {Direction::Pack, Direction::Unpack}) {
    ConversionWriter Body(*this, Way, /*Indent=*/2);
    Body.convertMembers(Struct, {"value"}, "data");
    // Only unnamed bit-fields leave nothing to do.
    if (Body.Text.empty())
      Body.Text = "  (void)value;\n  (void)data;\n";
    Functions += formatv(
        Way == Direction::Pack
            ? "inline void pack(const {0} &value, {1} &data) {{\n{2}}\n\n"
            : "inline void unpack({0} &value, const {1} &data) {{\n{2}}\n\n",
        Types.natural(Struct.Logical), Types.stored(Struct), Body.Text);
  }
}

std::string HostConverters::statements(const Packing &P, Direction Way,
                                       unsigned Indent) {
  ConversionWriter Body(*this, Way, Indent);
  Body.convert(P, {"value"}, std::string("data"));
  return Body.Text;
}

std::string HostConverters::definitions() const {
  return std::string(UsesHalves ? HalfFunctions : "") +
         (UsesBitFields ? BitFieldFunctions : "") + Functions;
}

} // namespace hlslspv::reflect
