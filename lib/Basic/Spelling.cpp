/// Measures how far apart two names are.
#include "hlslspv/Basic/Spelling.h"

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

} // namespace hlslspv
