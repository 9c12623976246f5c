/// Derives a module's capabilities and extensions from what is written into it.
#pragma once

#include "Section.h"
#include "hlslspv/Basic/Target.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/Module.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace hlslspv::writer {

/// Most needs come straight from the grammar. Where that offers a choice, the
/// choice waits until the end, in case something else has already made it.
/// What the target does not allow is reported where it is first needed.
class Features {
public:
  Features(const TargetOptions &Target, DiagnosticSink &Diags)
      : Target(Target), Diags(Diags) {}

  /// Where the things noted next come from.
  Location Loc;

  void noteOpcode(ir::Op Opcode);
  template <typename Enum> void note(ir::grammar::Family Among, Enum Value) {
    noteEntry(ir::grammar::find(Among, static_cast<uint32_t>(Value)));
  }
  void noteType(const ir::Type *Ty);
  void noteInstruction(ir::Op Opcode, const ir::Type *Ty,
                       llvm::ArrayRef<ir::Use> Operands);
  void noteVariable(const ir::GlobalVariable &Variable);
  void noteDecoration(const ir::Decoration &D);
  void noteNonUniform(const ir::Type *Ty);
  void noteEntryPoint(const ir::EntryPoint &Entry);
  void noteInstructionSet(llvm::StringRef Name);

  void require(spv::Capability Capability);
  /// One that the source or a pass asks for.
  void requireExplicitly(spv::Capability Capability);
  void requireExtension(llvm::StringRef Name, llvm::StringRef For);
  /// An extension that the source names, which the allow-list does not
  /// restrict.
  void declareExtension(llvm::StringRef Name) { Extensions.insert(Name); }
  bool has(spv::Capability Capability) const {
    return Enabled.contains(uint32_t(Capability));
  }

  /// Settles the open choices, and writes OpCapability and OpExtension.
  void write(Section &Out);

private:
  struct Need {
    const ir::grammar::Entry *For;
    Location Loc;
  };

  void noteEntry(const ir::grammar::Entry *Facts);
  void noteMask(ir::grammar::Family Among, uint32_t Mask);
  void noteNumber(bool IsFloat, unsigned Width);
  void noteOpaque(const ir::OpaqueType &Ty);
  void noteImage(const ir::ImageInfo &Image);
  void noteAtomic(const ir::Type *Number);
  void noteLayerOrViewport(spv::BuiltIn BuiltIn, spv::ExecutionModel Model);
  void enable(uint32_t Capability);
  bool isCore(const ir::grammar::Entry &Facts) const;
  bool isAvailable(uint32_t Capability) const;
  void chooseCapability(const ir::grammar::Entry &Facts);
  void chooseExtension(const ir::grammar::Entry &Facts);
  void requireVersion(Version Spirv, llvm::StringRef For);

  const TargetOptions &Target;
  DiagnosticSink &Diags;
  llvm::DenseSet<const ir::grammar::Entry *> Noted;
  // The keys are wide because a DenseSet reserves its two highest, and inline
  // SPIR-V may give any word as a capability.
  llvm::SmallSetVector<uint64_t, 8> Required;
  llvm::SmallDenseSet<uint64_t, 16> Enabled; ///< Required or implied.
  llvm::SmallSetVector<llvm::StringRef, 4> Extensions;
  llvm::SmallVector<Need, 8> CapabilityChoices;
  llvm::SmallVector<Need, 8> ExtensionChoices;
  std::optional<Location> PixelPrimitiveId;
  std::optional<Location> AccelerationStructure;
  /// The highest version reported as missing, so that one cause is one error.
  Version Reported;
};

} // namespace hlslspv::writer
