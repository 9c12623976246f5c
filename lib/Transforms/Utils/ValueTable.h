/// A map from values that needs no hashing.
#pragma once

#include "hlslspv/IR/Value.h"

#include <utility>
#include <vector>

namespace hlslspv::transforms {

/// Keeps each entry's position in its value's `Scratch`, so a value can be in
/// one table at a time. Adding an entry invalidates pointers to the others.
template <typename T> class ValueTable {
public:
  T *find(const ir::Value *V) {
    if (V->Scratch < Entries.size() && Entries[V->Scratch].first == V)
      return &Entries[V->Scratch].second;
    return nullptr;
  }

  T &operator[](ir::Value *V) {
    if (T *Entry = find(V))
      return *Entry;
    V->Scratch = static_cast<uint32_t>(Entries.size());
    return Entries.emplace_back(V, T()).second;
  }

  /// In the order of insertion.
  auto begin() { return Entries.begin(); }
  auto end() { return Entries.end(); }
  bool empty() const { return Entries.empty(); }

private:
  std::vector<std::pair<ir::Value *, T>> Entries;
};

} // namespace hlslspv::transforms
