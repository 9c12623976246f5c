/// IDxcResult: a status and the outputs of a job.
#pragma once

#include "Blob.h"

#include "llvm/ADT/SmallVector.h"

namespace hlslspv::dxc {

class Result final : public Object<IResult> {
public:
  /// Every result has the output of kind Errors.
  Result(Status Outcome, llvm::StringRef Messages, bool HasWideText = false);

  /// The first output that is added is the primary one.
  void add(OutputKind Kind, llvm::StringRef Bytes, llvm::StringRef Name = {});

  Status getStatus(Status *Out) override;
  Status getResult(IBlob **Out) override;
  Status getErrors(IEncodedBlob **Out) override;
  bool hasOutput(OutputKind Kind) override { return lookUp(Kind) != nullptr; }
  Status getOutput(OutputKind Kind, const Guid &Wanted, void **Out,
                   ITextBlob **Name) override;
  uint32_t numOutputs() override { return Outputs.size(); }
  OutputKind outputAt(uint32_t Index) override;
  OutputKind primaryOutput() override { return Primary; }

private:
  struct Output {
    OutputKind Kind;
    Ref<ITextBlob> Contents;
    std::string Name;
  };

  void *find(const Guid &Wanted) override {
    return pick<IResult, IOperationResult>(Wanted);
  }
  Ref<ITextBlob> createBlob(OutputKind Kind, llvm::StringRef Bytes) const;
  const Output *lookUp(OutputKind Kind) const;

  Status Outcome;
  bool HasWideText;
  OutputKind Primary = OutputKind::None;
  llvm::SmallVector<Output, 2> Outputs; ///< In the order of their kinds.
};

} // namespace hlslspv::dxc
