/// Reads the command line of `--batch`.
#include "FlagReader.h"

#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
using llvm::opt::Arg;

namespace hlslspv {

static constexpr unsigned MaxThreads = 1024;
static constexpr unsigned MaxShards = 100'000;

static unsigned readCount(const FlagReader &Flags, FlagId Id, unsigned Most) {
  const Arg *A = Flags.last(Id);
  unsigned Count = 0;
  if (A && (StringRef(A->getValue()).getAsInteger(10, Count) || Count == 0 ||
            Count > Most))
    Flags.reject(*A, "a number from 1 to " + llvm::utostr(Most));
  return Count;
}

static Shard readShard(const FlagReader &Flags) {
  Shard Part;
  if (const Arg *A = Flags.last(OPT_shard)) {
    auto [Number, Count] = StringRef(A->getValue()).split('/');
    if (Number.getAsInteger(10, Part.Number) ||
        Count.getAsInteger(10, Part.Count) || Part.Number == 0 ||
        Part.Number > Part.Count)
      Flags.reject(*A, "I/N with I from 1 to N, as in 2/8");
  }
  return Part;
}

BatchOptions readBatchFlags(const FlagReader &Flags,
                            llvm::ArrayRef<StringRef> ResponseFiles,
                            StringRef Folder) {
  BatchOptions Batch;
  Flags.read(OPT_batch, Batch.File);
  Batch.File = absolutePath(Folder, Batch.File);
  Batch.BuildFolder = llvm::sys::path::parent_path(Batch.File);
  Flags.read(OPT_build_folder, Batch.BuildFolder);
  Batch.BuildFolder = absolutePath(Folder, Batch.BuildFolder);
  Flags.read(OPT_compile_commands, Batch.CompileCommands);
  Batch.ListJobs = Flags.has(OPT_list_jobs);
  Batch.Rebuild = Flags.has(OPT_rebuild);
  Batch.AreIndependent = Flags.has(OPT_independent);
  if (const Arg *A = Flags.last(OPT_dxc)) {
    StringRef Name = A->getValue();
    Batch.RealDXC =
        folderOf(Name).empty() ? Name.str() : absolutePath(Folder, Name);
  }
  Batch.Threads = readCount(Flags, OPT_j, MaxThreads);
  Batch.Part = readShard(Flags);
  Batch.SlurmShards = readCount(Flags, OPT_slurm, MaxShards);
  Batch.SbatchArgs = Flags.Args.getAllArgValues(OPT_Xsbatch);
  Flags.require(OPT_Xsbatch, Flags.has(OPT_slurm), "--slurm");
  for (FlagId Other : {OPT_shard, OPT_list_jobs, OPT_compile_commands})
    Flags.forbidTogether(OPT_slurm, Other);
  for (FlagId Other : {OPT_shard, OPT_list_jobs})
    Flags.forbidTogether(OPT_compile_commands, Other);

  Batch.SharedDefines = Flags.Args.getAllArgValues(OPT_D);
  for (const Arg *A : Flags.Args) {
    if (A->getOption().matches(OPT_INPUT)) {
      Flags.Diags.report({}, diag::err_flag_conflict, "--batch", A->getValue());
    } else if (A->getOption().matches(OPT_I)) {
      // Each job has its own working directory.
      llvm::append_values(Batch.SharedArgs, "-I",
                          absolutePath(Folder, A->getValue()));
    } else if (!A->getOption().matches(OPT_BatchGroup) &&
               !A->getOption().matches(OPT_D) &&
               !A->getOption().matches(OPT_dxc)) {
      llvm::opt::ArgStringList Words;
      A->render(Flags.Args, Words);
      llvm::append_range(Batch.SharedArgs, Words);
    }
  }
  for (StringRef Name : ResponseFiles)
    if (llvm::sys::fs::is_regular_file(absolutePath(Folder, Name)))
      Batch.SharedArgs.push_back("-fdepfile-entry=" +
                                 absolutePath(Folder, Name));
  return Batch;
}

} // namespace hlslspv
