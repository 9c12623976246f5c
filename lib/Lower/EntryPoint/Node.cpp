/// Maps work graphs to SPV_AMDX_shader_enqueue.
#include "Node.h"

#include "Language/Expr.h"
#include "Language/Type.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"
#include "hlslspv/IR/StageAttributes.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using Mode = spv::ExecutionMode;
using spv::Decoration;

struct NodeState {
  llvm::DenseMap<const ParmVarDecl *, const ir::Type *> Arrays;
};

/// The launch that delivers this kind of input.
StringRef launchFor(const ObjectRow &Input) {
  if (Input.Kind == ObjectKind::DispatchNodeInput)
    return "broadcasting";
  return Input.Kind == ObjectKind::ThreadNodeInput ? "thread" : "coalescing";
}

/// An integer argument, which may be a specialization constant or left out.
ir::Value *lowerCount(ModuleContext &Ctx, const Attribute *A, unsigned Index) {
  if (!A || Index >= A->size())
    return Ctx.M.uintConstant(0);
  if (A->arguments()[Index].IsSpecConstant) {
    if (ir::Value *Special = tryLowerSpecConstant(Ctx, *A->expr(Index)))
      return Special;
    Ctx.report(A->expr(Index)->getExprLoc(), diag::err_attribute_expression)
        << A->name();
  }
  return Ctx.M.uintConstant(A->integer(Index));
}

void markDispatchGrid(ir::Module &M, const ir::Type *Ty) {
  auto *Struct = const_cast<ir::StructType *>(dyn_cast<ir::StructType>(Ty));
  for (unsigned I = 0; Struct && I < Struct->count(); ++I) {
    ir::StructMember &Member = Struct->member(I);
    if (Member.Stage &&
        Member.Stage->Semantic.equals_insensitive("SV_DispatchGrid"))
      M.addDecoration(Member.Decorations,
                      {Decoration::PayloadDispatchIndirectAMDX});
    markDispatchGrid(M, Member.Ty);
  }
}

const ir::Type *lowerRecord(ModuleContext &Ctx, const ParmVarDecl &Param) {
  QualType Record = objectInfo(Param.getType()).Element;
  if (Record.isNull())
    return Ctx.M.tupleType({});
  if (!getStruct(Record) || !hasOnlyNumericLeaves(Record)) {
    Ctx.report(Param.getLocation(), diag::err_entry_parameter_type)
        << &Param << "of records that are structs of numbers";
    return Ctx.M.tupleType({});
  }
  auto *Struct = const_cast<ir::StructType *>(
      cast<ir::StructType>(lowerType(Ctx, Record)));
  markDispatchGrid(Ctx.M, Struct);
  if (hasAttribute(getStruct(Record), AttrKind::NodeTrackRWInputSharing) &&
      !ir::findDecoration(Struct->Decorations,
                          Decoration::TrackFinishWritingAMDX))
    Struct->Decorations.push_back({Decoration::TrackFinishWritingAMDX});
  return Struct;
}

/// The array of the earlier output that \p Shared names, or null.
const ir::Type *findSharedOutput(ModuleContext &Ctx, const ParmVarDecl &Param,
                                 const Attribute &Shared) {
  for (const ParmVarDecl *Other :
       cast<FunctionDecl>(Param.getDeclContext())->parameters())
    if (const ir::Type *Array = Ctx.state<NodeState>().Arrays.lookup(Other);
        Array && Other->getName() == Shared.string() &&
        objectInfo(Other->getType())->isNodeOutput())
      return Array;
  Ctx.report(Shared.getLocation(), diag::err_entry_attribute_value)
      << Shared.name() << Shared.string() << "the name of an earlier output";
  return nullptr;
}

} // namespace

StringRef launchOf(const FunctionDecl &Node) {
  const Attribute *Launch = getAttribute(&Node, AttrKind::NodeLaunch);
  return Launch ? Launch->string() : "broadcasting";
}

bool isThreadLaunch(const FunctionDecl &Node) {
  return launchOf(Node) == "thread";
}

void addNodeModes(ModuleContext &Ctx, const FunctionDecl &Node,
                  std::vector<ir::ExecutionMode> &Modes) {
  auto Find = [&](AttrKind Kind) { return getAttribute(&Node, Kind); };
  auto AddCounts = [&](Mode Which, const Attribute *Counts) {
    if (!Counts)
      return;
    Modes.push_back({Which});
    for (unsigned I = 0; I < Counts->size(); ++I)
      Modes.back().Operands.push_back(lowerCount(Ctx, Counts, I));
  };

  const Attribute *Id = Find(AttrKind::NodeID);
  Modes.push_back({Mode::ShaderIndexAMDX, {lowerCount(Ctx, Id, 1)}});
  if (Id && Id->string() != Node.getName())
    Ctx.report(Id->getLocation(), diag::warn_node_name) << Node.getName();
  if (const Attribute *Other = Find(AttrKind::NodeShareInputOf))
    Modes.push_back(
        {Mode::SharesInputWithAMDX,
         {Ctx.M.string(Other->string()), lowerCount(Ctx, Other, 1)}});
  AddCounts(Mode::MaxNodeRecursionAMDX, Find(AttrKind::NodeMaxRecursionDepth));

  StringRef Launch = launchOf(Node);
  const Attribute *Grid = Find(AttrKind::NodeDispatchGrid);
  const Attribute *MaxGrid = Find(AttrKind::NodeMaxDispatchGrid);
  const Attribute *AnyGrid = Grid ? Grid : MaxGrid;
  if (Launch == "broadcasting") {
    if (!AnyGrid)
      Ctx.report(Node.getLocation(), diag::err_entry_attribute_missing)
          << "broadcasting node" << "NodeDispatchGrid";
    else if (Grid && MaxGrid)
      Ctx.report(MaxGrid->getLocation(), diag::err_entry_attribute_conflict)
          << MaxGrid->name() << Grid->name();
    AddCounts(Grid ? Mode::StaticNumWorkgroupsAMDX : Mode::MaxNumWorkgroupsAMDX,
              AnyGrid);
  } else if (!isThreadLaunch(Node) && Launch != "coalescing") {
    Ctx.report(Find(AttrKind::NodeLaunch)->getLocation(),
               diag::err_entry_attribute_value)
        << "NodeLaunch" << Launch
        << R"("broadcasting", "coalescing" or "thread")";
  } else if (AnyGrid) {
    Ctx.report(AnyGrid->getLocation(), diag::err_node_launch)
        << AnyGrid->name() << "broadcasting";
  } else {
    Modes.push_back({Mode::CoalescingAMDX});
  }
}

const ir::Type *lowerNodeRecords(ModuleContext &Ctx, const ParmVarDecl &Param) {
  ir::Module &M = Ctx.M;
  ObjectInfo Object = objectInfo(Param.getType());
  ir::ArrayType *Array = M.createNodePayloadArray(lowerRecord(Ctx, Param));
  auto Find = [&](AttrKind Kind) { return getAttribute(&Param, Kind); };
  auto Decorate = [&](Decoration Kind, ArrayRef<ir::Value *> Operands = {}) {
    M.addDecoration(Array->Decorations, {Kind, M.saveArray(Operands)});
  };

  const Attribute *Most = Find(AttrKind::MaxRecords);
  if (const Attribute *Shared = Find(AttrKind::MaxRecordsSharedWith); !Shared)
    Decorate(Decoration::NodeMaxPayloadsAMDX,
             Most ? lowerCount(Ctx, Most, 0) : M.uintConstant(1));
  else if (const ir::Type *Other = findSharedOutput(Ctx, Param, *Shared))
    Decorate(Decoration::NodeSharesPayloadLimitsWithAMDX, M.typeOperand(Other));
  Ctx.state<NodeState>().Arrays[&Param] = Array;

  if (Object->isNodeInput()) {
    StringRef Needed = launchFor(*Object.Row);
    if (Needed != launchOf(*cast<FunctionDecl>(Param.getDeclContext())))
      Ctx.report(Param.getLocation(), diag::err_node_launch)
          << Object->Name << Needed;
    return Array;
  }
  const Attribute *Id = Find(AttrKind::NodeID);
  Decorate(Decoration::PayloadNodeNameAMDX,
           M.string(Id ? Id->string() : Param.getName()));
  if (Id && Id->size() > 1)
    Decorate(Decoration::PayloadNodeBaseIndexAMDX, lowerCount(Ctx, Id, 1));
  if (Find(AttrKind::AllowSparseNodes) || Find(AttrKind::UnboundedSparseNodes))
    Decorate(Decoration::PayloadNodeSparseArrayAMDX);
  if (const Attribute *Size = Find(AttrKind::NodeArraySize))
    Decorate(Decoration::PayloadNodeArraySizeAMDX, lowerCount(Ctx, Size, 0));
  return Array;
}

} // namespace hlslspv::lower
