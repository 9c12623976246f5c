/// Lowers the objects through which a work-graph node gets and sends records.
///
/// SPIR-V names the receiving node in the type of an array of records, which
/// HLSL's types do not. So records are a handle, and an output is a handle with
/// a node index, until expandStageAccesses finds the parameter behind each.
#pragma once

#include "BuiltinUse.h"

namespace hlslspv::lower {

const ir::Type *lowerNodeObjectType(ir::Module &M, const ObjectRow &Object);

BuiltinLowering lowerRecordsOperation, lowerFinishedSharing,
    lowerAllocateRecords, lowerOutputIsValid, lowerOutputElement;
PlaceLowering lowerNodeRecord;

} // namespace hlslspv::lower
