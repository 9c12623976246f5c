/// Finds the name that a misspelt one was meant to be.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>

namespace hlslspv {

/// Keeps the nearest of the names that it is shown; of equals, the first.
class NearestName {
public:
  explicit NearestName(llvm::StringRef Typo);

  void consider(llvm::StringRef Name);

  /// Empty if no name was near enough.
  const std::string &get() const { return Best; }
  /// Whether no other name was as near.
  bool isUnrivaled() const { return !Best.empty() && !HasRival; }
  /// Whether the typo can hardly be a name of its own, as `pos2` is beside
  /// `pos`, or `minDepth` beside `maxDepth`.
  bool isCertain() const;

private:
  std::string Typo;
  std::string Best;
  unsigned BestDistance;
  bool HasRival = false;
};

} // namespace hlslspv
