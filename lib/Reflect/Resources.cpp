/// Finds a module's resources, and which of them its code uses.

#include "Resources.h"
#include "hlslspv/Transforms/Buffers.h"
#include "llvm/ADT/StringSet.h"
#include <set>

namespace hlslspv::reflect {

using namespace ir;

uint32_t Resource::descriptorCount() const {
  uint32_t Count = 1;
  for (uint32_t Length : dimensions(Record->DeclaredType))
    Count *= Length;
  return Count;
}

bool Resource::hasMembers() const {
  return Buffer && !llvm::is_contained(
                       {BufferKind::ByteAddress, BufferKind::RWByteAddress,
                        BufferKind::RasterizerOrderedByteAddress},
                       Buffer->bufferKind());
}

const StructMember *Resource::elements() const {
  const StructType *Content = Buffer->content();
  return Content->count() == 1 && Content->element(0)->isRuntimeArray()
             ? &Content->member(0)
             : nullptr;
}

std::vector<Resource> collectResources(const Module &M) {
  llvm::DenseSet<const ResourceBinding *> Used;
  llvm::StringSet<> UsedCounters;
  // A combined sampler has no variable: it is used when its texture is.
  std::set<std::pair<std::optional<uint32_t>, std::optional<uint32_t>>>
      Combined;
  for (const GlobalVariable *Global : M.globals()) {
    if (!Global->hasUses())
      continue;
    if (llvm::StringRef Name = Global->Name; Name.consume_front(CounterPrefix))
      UsedCounters.insert(Name);
    if (const ResourceBinding *Record = Global->Binding) {
      Used.insert(Record);
      if (Record->IsCombinedSampler)
        Combined.emplace(Record->Set, Record->Binding);
    }
  }

  std::vector<Resource> Resources;
  for (const ResourceBinding *Record : M.bindings()) {
    // A heap without a binding has no variable, and a record only if it is
    // read.
    bool IsUsed = Used.contains(Record) ||
                  (Record->IsHeap && !Record->Binding) ||
                  (Record->IsCombinedSampler &&
                   Combined.contains({Record->Set, Record->Binding}));
    Resources.push_back(
        {Record, dyn_cast<BufferType>(Record->DeclaredType->withoutArrays()),
         IsUsed, UsedCounters.contains(Record->Name)});
  }
  return Resources;
}

llvm::SmallVector<uint32_t, 2> dimensions(DeclaredType T) {
  llvm::SmallVector<uint32_t, 2> Lengths;
  for (; T.isArray(); T = T.element())
    Lengths.push_back(T.Ty->count());
  return Lengths;
}

} // namespace hlslspv::reflect
