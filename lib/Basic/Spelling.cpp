/// Measures how far apart two names are.
#include "hlslspv/Basic/Spelling.h"

#include "llvm/ADT/StringExtras.h"
#include <algorithm>

namespace hlslspv {

/// Letter case is free, and one edit is allowed for every three letters.
NearestName::NearestName(llvm::StringRef Typo)
    : Typo(Typo), BestDistance(Typo.size() / 3) {}

static bool differByOneSwap(llvm::StringRef A, llvm::StringRef B) {
  if (A.size() != B.size())
    return false;
  size_t I = std::ranges::mismatch(A, B).in1 - A.begin();
  return I + 1 < A.size() && A[I] == B[I + 1] && A[I + 1] == B[I] &&
         A.substr(I + 2) == B.substr(I + 2);
}

void NearestName::consider(llvm::StringRef Name) {
  if (Name == Typo || Name == Best)
    return;
  unsigned Distance =
      differByOneSwap(Typo, Name)
          ? 1
          : Name.edit_distance_insensitive(Typo, true, BestDistance + 1);
  if (Distance > BestDistance)
    return;
  HasRival = !Best.empty() && Distance == BestDistance;
  if (!HasRival)
    Best = Name;
  BestDistance = Distance;
}

/// The length of the word of \p Name that has the letters from \p First to
/// \p Last strictly inside it, or 0. A word may start with a capital.
static size_t measureWordAround(llvm::StringRef Name, size_t First,
                                size_t Last) {
  size_t Begin = First, End = First;
  while (End < Name.size() && llvm::isLower(Name[End]))
    ++End;
  while (Begin > 0 && llvm::isLower(Name[Begin]) &&
         llvm::isAlpha(Name[Begin - 1]))
    --Begin;
  return Begin < First && Last + 1 < End ? End - Begin : 0;
}

/// Names of their own differ in short words, at the ends of words, in digits,
/// or by one letter in place of another.
bool NearestName::isCertain() const {
  constexpr size_t LongWord = 6;
  if (!isUnrivaled())
    return false;
  llvm::StringRef Short = Typo, Long = Best;
  if (Short.size() > Long.size())
    std::swap(Short, Long);
  if (Short.equals_insensitive(Long))
    return Long.size() >= LongWord;
  size_t At = std::ranges::mismatch(Short, Long).in1 - Short.begin();
  if (differByOneSwap(Short, Long))
    return measureWordAround(Long, At, At + 1) >= LongWord - 1;
  return Short.substr(At) == Long.substr(At + 1) &&
         measureWordAround(Long, At, At) >= LongWord;
}

} // namespace hlslspv
