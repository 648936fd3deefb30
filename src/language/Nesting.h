#pragma once

#include "Answer.h"
#include "Tree.h"

namespace glassbox::language {

/// Counts one level of a reader's depth for as long as it lives.
class Nesting {
public:
    Nesting(int &depth, Span place)
        : m_depth(depth)
    {
        if (m_depth >= deepestNesting) {
            refuse(Cause::TooDeep, place);
        }
        ++m_depth;
    }
    ~Nesting() { --m_depth; }
    Q_DISABLE_COPY_MOVE(Nesting)

private:
    int &m_depth;
};

} // namespace glassbox::language
