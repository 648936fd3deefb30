#include "Nodes.h"
#include "SampleGames.h"

#include <QTest>

#include <rapidcheck.h>

using namespace glassbox::language;

namespace {

int below(int count)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

template <class T>
T oneOf(std::initializer_list<T> choices)
{
    return choices.begin()[below(static_cast<int>(choices.size()))];
}

/// Grows well-typed trees directly, with no reader involved.
struct Grower {
    Vocabulary vocabulary;
    bool algebraOnly = false;

    std::vector<Node> several(Type type, int depth, int count) const
    {
        std::vector<Node> parts(count);
        std::ranges::generate(parts, [&] { return grow(type, depth - 1); });
        return parts;
    }

    Node leaf(Type type) const
    {
        if (type == Type::Nothing) {
            return {.kind = Kind::Act, .value = below(3)};
        }
        if (vocabulary.variables.front().type == type && below(4) > 0) {
            const int index = below(static_cast<int>(vocabulary.variables.size()));
            return {.kind = Kind::Variable, .type = type, .value = index};
        }
        return type == Type::Truth ? nodes::truth(below(2) == 1, {})
                                   : nodes::number(QString::number(below(90) - 9), {});
    }

    Node choice(Type type, int depth) const
    {
        std::vector<Node> parts;
        for (int conditions = 1 + below(2); conditions > 0; --conditions) {
            parts.push_back(grow(Type::Truth, depth - 1));
            parts.push_back(grow(type, depth - 1));
        }
        if (type != Type::Nothing || below(2) == 0) {
            parts.push_back(grow(type, depth - 1));
        }
        return nodes::choice(std::move(parts), {});
    }

    Node truth(int depth) const
    {
        switch (below(algebraOnly ? 3 : 6)) {
        case 0: return nodes::negation(grow(Type::Truth, depth - 1), {});
        case 1: return nodes::logic(Kind::And, several(Type::Truth, depth, 2 + below(2)));
        case 2: return nodes::logic(Kind::Or, several(Type::Truth, depth, 2 + below(2)));
        case 3: return nodes::logic(Kind::Xor, several(Type::Truth, depth, 2 + below(2)));
        case 4:
            return nodes::comparison(oneOf({Word::Equal, Word::NotEqual}),
                                     several(Type::Truth, depth, 2));
        default:
            return nodes::comparison(oneOf({Word::Less, Word::LessOrEqual, Word::Greater,
                                            Word::GreaterOrEqual, Word::Equal, Word::NotEqual}),
                                     several(Type::Number, depth, 2));
        }
    }

    Node number(int depth) const
    {
        switch (below(5)) {
        case 0: return nodes::negative(grow(Type::Number, depth - 1), {});
        case 1:
            return nodes::function(oneOf({Word::Min, Word::Max}), several(Type::Number, depth, 2),
                                   {});
        case 2:
            return nodes::function(oneOf({Word::Abs, Word::Floor}), several(Type::Number, depth, 1),
                                   {});
        default: break;
        }
        std::vector<Node> parts = several(Type::Number, depth, 2 + below(3));
        for (Node &part : parts) {
            part.joinedBy =
                oneOf({Word::Plus, Word::Minus, Word::Times, Word::Divide, Word::Modulo});
        }
        return nodes::arithmetic(std::move(parts));
    }

    Node grow(Type type, int depth) const
    {
        if (depth == 0 || below(6) == 0) {
            return leaf(type);
        }
        if (!algebraOnly && below(type == Type::Nothing ? 2 : 6) == 0) {
            return choice(type, depth);
        }
        if (type == Type::Nothing) {
            return nodes::block(several(type, depth, 2 + below(2)), {});
        }
        return type == Type::Truth ? truth(depth) : number(depth);
    }

    Answer answer() const
    {
        Node root = grow(vocabulary.result, 4);
        if (vocabulary.result != Type::Nothing) {
            root = {.kind = Kind::Return, .parts = listOf(std::move(root))};
        }
        return Answer(std::make_shared<const Tree>(
            Tree{.source = Source({}), .vocabulary = vocabulary, .root = std::move(root)}));
    }
};

/// Its results, failures and actions over many cases.
std::string behaviourOf(const Answer &answer)
{
    const auto shown = [](const Checked<Value> &result) {
        return result ? std::to_string(*result) + ' '
                      : "error " + std::to_string(static_cast<int>(result.error().cause)) + ' ';
    };
    Evaluator evaluator(answer);
    const Type result = answer.tree().vocabulary.result;
    samples::CareWorld world;
    std::string behaviour;
    for (Value i = 0; i < 16; ++i) {
        behaviour += shown(result == Type::Nothing ? evaluator.run(world)
                           : result == Type::Truth
                               ? evaluator.run(std::array{i / 8, i / 4 % 2, i / 2 % 2, i % 2})
                               : evaluator.run(std::array{i * 3 - 7, i * i}));
    }
    return behaviour + world.done.toStdString();
}

bool keepsItsMeaning(const Grower &grower, Notation notation)
{
    return rc::check([&] {
        const Answer original = grower.answer();
        const QString text = original.printed(notation).value();
        RC_LOG() << text.toStdString();
        for (const auto reader : {std::optional(notation), std::optional<Notation>()}) {
            const Checked<Answer> readBack = readAnswer(text, grower.vocabulary, reader);
            RC_ASSERT(readBack.has_value());
            RC_ASSERT(behaviourOf(*readBack) == behaviourOf(original));
        }
    });
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTreePrintedAsAlgebraKeepsItsMeaning()
    {
        for (const Notation notation : allNotations) {
            QVERIFY(keepsItsMeaning({samples::camp(), true}, notation));
        }
    }

    void aTreePrintedAsLispOrCodeKeepsItsMeaning()
    {
        for (const Vocabulary &game : {samples::camp(), samples::range(), samples::care()}) {
            QVERIFY(keepsItsMeaning({game}, Notation::Lisp));
            QVERIFY(keepsItsMeaning({game}, Notation::Code));
        }
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "tst_round_trip.moc"
