/// The steps from a preprocessor that is ready to the result of a job.
#pragma once

#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/IR/Module.h"

#include "llvm/ADT/MapVector.h"

#include <chrono>

namespace hlslspv {

class Translation {
public:
  Translation(const Invocation &Job, const Host &Caller, Diagnostics &Diags,
              CompileResult &Result)
      : Job(Job), Opts(Job.Opts), Caller(Caller), Diags(Diags), Result(Result),
        Log(Result.Log) {}

  /// Goes as far as the job's goal, or the first step with an error.
  void run(clang::Preprocessor &PP, clang::ASTContext &AST);

private:
  void preprocess(clang::Preprocessor &PP);
  void parse(clang::Preprocessor &PP, clang::ASTContext &AST);
  void rewrite(clang::ASTContext &AST);
  void lower(clang::ASTContext &AST);
  void transform();
  void reflect();
  void write(clang::ASTContext &AST);

  /// Runs a step unless there has been an error, and adds up its time.
  void step(llvm::StringRef Name, llvm::function_ref<void()> Run);
  void reportTimes();

  const Invocation &Job;
  const Options &Opts;
  const Host &Caller;
  Diagnostics &Diags;
  CompileResult &Result;
  llvm::raw_string_ostream Log;
  bool IsDeclined = false;
  std::optional<ir::Module> Module{std::in_place};
  llvm::MapVector<llvm::StringRef, std::chrono::duration<double, std::milli>>
      Times;
};

} // namespace hlslspv
