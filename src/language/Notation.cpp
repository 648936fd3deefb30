#include "Notation.h"

namespace glassbox::language {

QString notationId(Notation notation)
{
    switch (notation) {
    case Notation::Algebra: return QStringLiteral("algebra");
    case Notation::Lisp: return QStringLiteral("lisp");
    case Notation::Code: break;
    }
    return QStringLiteral("code");
}

std::optional<Notation> notationFromId(QStringView id)
{
    for (const Notation notation : allNotations) {
        if (id == notationId(notation)) {
            return notation;
        }
    }
    return std::nullopt;
}

} // namespace glassbox::language
