/// A map for several threads that forgets its older half when it is full.
#pragma once

#include "hlslspv/Support/Recovery.h"

#include "llvm/ADT/StringMap.h"
#include <memory>
#include <mutex>

namespace hlslspv::batch {

template <typename T> class BoundedCache {
public:
  using Pointer = std::shared_ptr<T>;

  explicit BoundedCache(size_t MaxBytes) : MaxBytes(MaxBytes) {}

  /// The value for \p Key, which is made empty if there is none.
  Pointer get(llvm::StringRef Key) {
    Uninterruptible WhileLocked;
    std::scoped_lock Lock(Mutex);
    if (NewBytes > MaxBytes / 2) {
      Old = std::exchange(New, {});
      NewBytes = 0;
    }
    Entry &Own = New[Key];
    if (!Own.Value) {
      Own = Old.lookup(Key);
      if (!Own.Value)
        Own = {std::make_shared<T>(), Key.size() + sizeof(T) + EntryOverhead};
      NewBytes += Own.Bytes;
    }
    return Own.Value;
  }

  void erase(llvm::StringRef Key) {
    std::scoped_lock Lock(Mutex);
    New.erase(Key);
    Old.erase(Key);
  }

  /// Counts the memory that the value for \p Key has come to own.
  void grow(llvm::StringRef Key, size_t Bytes) {
    std::scoped_lock Lock(Mutex);
    if (auto Own = New.find(Key); Own != New.end())
      Own->second.Bytes += Bytes;
    NewBytes += Bytes;
  }

private:
  struct Entry {
    Pointer Value;
    size_t Bytes = 0;
  };
  static constexpr size_t EntryOverhead = 128;

  std::mutex Mutex;
  llvm::StringMap<Entry> New, Old;
  size_t NewBytes = 0;
  size_t MaxBytes;
};

} // namespace hlslspv::batch
