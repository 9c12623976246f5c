/// Changes text by whole tokens, bracketed groups and lines. Nearly every
/// change of a byte is a syntax error, and so tests only the first step.
#include "Fuzzer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <random>

using llvm::StringRef;

namespace {

using Tokens = std::vector<StringRef>;

constexpr StringRef Extremes[] = {"0",
                                  "1",
                                  "2",
                                  "3",
                                  "4",
                                  "5",
                                  "31",
                                  "32",
                                  "64",
                                  "-1",
                                  "2147483647",
                                  "2147483648",
                                  "0.5",
                                  "4294967294",
                                  "4294967295",
                                  "-0.0",
                                  "1e40",
                                  "true",
                                  "65536u",
                                  "0x7fffffffffffffff",
                                  "0xffffffffffffffffull"};

constexpr StringRef Scalars[] = {
    "bool",    "int",      "uint",       "float",    "half",    "double",
    "int64_t", "uint64_t", "min16float", "min16int", "uint16_t"};
constexpr StringRef Shapes[] = {"",    "1",   "2",   "3",   "4",
                                "1x1", "1x3", "2x1", "2x2", "3x4"};

bool isWordPart(char C) { return llvm::isAlnum(C) || C == '_' || C == '%'; }
bool isOperator(char C) { return StringRef("+-*/<>=!&|^").contains(C); }

Tokens split(StringRef Text) {
  Tokens Result;
  while (!(Text = Text.ltrim()).empty()) {
    StringRef Run =
        Text.take_while(isOperator(Text[0]) ? isOperator : isWordPart);
    Result.push_back(Run.empty() ? Text.take_front() : Run);
    Text = Text.drop_front(Result.back().size());
  }
  return Result;
}

/// The `float` of `float4x4`, or nothing.
StringRef scalarOf(StringRef Word) {
  StringRef Scalar = Word.rtrim("1234x");
  return llvm::is_contained(Scalars, Scalar) ? Scalar : "";
}

/// A character that stands for all tokens of one kind.
char kindAt(const Tokens &All, size_t Index) {
  char First = Index < All.size() ? All[Index][0] : '\0';
  if (llvm::isDigit(First))
    return '0';
  if (isWordPart(First))
    return scalarOf(All[Index]).empty() ? 'a' : 't';
  return isOperator(First) ? '+' : First;
}

/// The token, or all of the group that it opens.
StringRef groupAt(const Tokens &All, size_t Index) {
  int Depth = 0;
  for (StringRef Last : llvm::drop_begin(All, Index)) {
    Depth += StringRef("([{").contains(Last[0]);
    Depth -= StringRef(")]}").contains(Last[0]);
    if (Depth <= 0)
      return {All[Index].begin(), size_t(Last.end() - All[Index].begin())};
  }
  return All[Index];
}

StringRef lineAround(StringRef Text, StringRef Token) {
  size_t Offset = Token.begin() - Text.begin();
  return Text.slice(Text.rfind('\n', Offset) + 1, Text.find('\n', Offset));
}

class Mutator {
public:
  explicit Mutator(unsigned Seed) : Random(Seed) {}

  size_t below(size_t Count) { return Random() % Count; }

  /// \p Text with one part replaced, mostly by a like part of \p Donor.
  std::string mutate(StringRef Text, StringRef Donor) {
    Tokens Own = split(Text), Other = split(Donor);
    if (Own.empty() || Other.empty())
      return {};
    size_t Place = below(Own.size());
    for (int Tries = 0;
         Tries < 3 && StringRef(",;.)]}").contains(Own[Place][0]); ++Tries)
      Place = below(Own.size());
    auto Replace = [&](StringRef Part, const llvm::Twine &New) {
      return (Text.take_front(Part.begin() - Text.begin()) + New +
              Text.drop_front(Part.end() - Text.begin()))
          .str();
    };
    StringRef Line = lineAround(Text, Own[Place]);
    switch (below(8)) {
    case 0:
      return Replace(below(2) ? Line : groupAt(Own, Place), "");
    case 1:
      return Replace(Line, Line + "\n" + lineAround(Donor, pick(Other)));
    default:
      if (kindAt(Own, Place) == '0' && below(2))
        return Replace(Own[Place], pick(Extremes));
      if (StringRef Scalar = scalarOf(Own[Place]); !Scalar.empty() && below(4))
        return below(2) ? Replace(Scalar, pick(Scalars))
                        : Replace(Own[Place], Scalar + pick(Shapes));
      return Replace(groupAt(Own, Place), findLike(Own, Place, Other));
    }
  }

private:
  StringRef pick(llvm::ArrayRef<StringRef> Choices) {
    return Choices[below(Choices.size())];
  }

  /// What follows a word tells a type from a function from a variable.
  StringRef findLike(const Tokens &Own, size_t Place, const Tokens &Other) {
    for (size_t Tries = 0; Tries < 200; ++Tries) {
      size_t Index = below(Other.size());
      if (kindAt(Other, Index) == kindAt(Own, Place) &&
          kindAt(Other, Index + 1) == kindAt(Own, Place + 1) &&
          groupAt(Other, Index) != groupAt(Own, Place))
        return groupAt(Other, Index);
    }
    return {};
  }

  std::mt19937 Random;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(char *Data, size_t Size, size_t MaxSize);

extern "C" [[gnu::visibility("default")]] size_t
LLVMFuzzerCustomMutator(char *Data, size_t Size, size_t MaxSize,
                        unsigned Seed) {
  static std::array<std::string, 256> EarlierInputs;
  hlslspv::HasReadSeeds = true;
  Mutator Changes(Seed);
  StringRef Text(Data, Size);
  EarlierInputs[Changes.below(EarlierInputs.size())] = Text;
  StringRef Earlier = EarlierInputs[Changes.below(EarlierInputs.size())];
  std::string Changed = Changes.mutate(Text, Changes.below(3) ? Text : Earlier);
  if (Changes.below(10) == 0 || Changed.empty() || Changed.size() > MaxSize)
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  llvm::copy(Changed, Data);
  return Changed.size();
}
// NOLINTEND(readability-identifier-naming)
