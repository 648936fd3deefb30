#pragma once

#include "Chart.h"
#include "ChartOutline.h"

/// Each drawing has its top at 0. Those of one form line up at x = 0.
namespace glassbox::program::chart {

/// Of a statement that has no parts.
constexpr Symbol symbolOf(Item::Sort sort)
{
    switch (sort) {
    case Item::Action: return Symbol::Process;
    case Item::Input:
    case Item::Output: return Symbol::InputOutput;
    case Item::Call: return Symbol::Call;
    default: return Symbol::Terminal;
    }
}

/// The connectors that it adds are numbered on from `labelCount`.
Drawing flowchartOf(const Routine &routine, int &labelCount);

Drawing struktogramOf(const Routine &routine);

Drawing numberedStepsOf(const Routine &routine);

/// All the routines, one below the other.
Chart chartOf(Outline &outline, Form form);

} // namespace glassbox::program::chart
