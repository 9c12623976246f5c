/// Reference counting, for our objects and for the caller's.
#pragma once

#include "Interfaces.h"

#include "hlslspv/Support/Recovery.h"

#include <atomic>
#include <memory>

namespace hlslspv::dxc {

struct Releaser {
  void operator()(IUnknown *Object) const { Object->release(); }
};

/// Owns one reference.
template <typename T> using Ref = std::unique_ptr<T, Releaser>;

/// Implements IUnknown for an object that has \p Interfaces. It starts with one
/// reference.
template <typename... Interfaces> class Object : public Interfaces... {
public:
  virtual ~Object() = default;

  Status queryInterface(const Guid &Wanted, void **Out) final {
    if (!Out)
      return Status::NullPointer;
    *Out = find(Wanted);
    if (!*Out)
      return Status::NoInterface;
    addRef();
    return Status::Ok;
  }
  unsigned long addRef() final { return ++References; }
  unsigned long release() final {
    const unsigned long Left = --References;
    if (Left == 0)
      delete this;
    return Left;
  }

protected:
  /// The interface with that id, or null.
  virtual void *find(const Guid &Wanted) = 0;

  /// Picks among \p Offered, of which the first also serves as IUnknown.
  template <typename First, typename... Offered>
  void *pick(const Guid &Wanted) {
    if (Wanted == First::Id || Wanted == IUnknown::Id)
      return static_cast<First *>(this);
    if constexpr (sizeof...(Offered) > 0)
      return pick<Offered...>(Wanted);
    return nullptr;
  }

private:
  std::atomic<unsigned long> References = 1;
};

/// Gives a new object to the caller, as the interface that it wants.
template <typename T> Status handOver(T *Made, const Guid &Wanted, void **Out) {
  const Status Found = Made->queryInterface(Wanted, Out);
  Made->release();
  return Found;
}

/// Each method that allocates runs its body through this, since no failure may
/// cross the caller's frames.
inline Status guarded(llvm::function_ref<Status()> Body) {
  Status Outcome = Status::OutOfMemory;
  runRecoverably([&] { Outcome = Body(); });
  return Outcome;
}

/// Null if \p From has no such interface.
template <typename T> Ref<T> query(IUnknown &From) {
  void *Found = nullptr;
  return Ref<T>(failed(From.queryInterface(T::Id, &Found))
                    ? nullptr
                    : static_cast<T *>(Found));
}

} // namespace hlslspv::dxc
