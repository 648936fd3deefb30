#pragma once

#include <QIODevice>

#include <functional>
#include <memory>

namespace glassbox {

/// Standard input as unbuffered bytes. If it is closed, so is this, which then reads as empty.
std::unique_ptr<QIODevice> standardInput();

/// The same for a QTextStream, which must not wait for more than the line that was typed.
std::unique_ptr<QIODevice> standardInputForText();

/// A device that asks for the next line only when the last is used up. An empty one ends it.
std::unique_ptr<QIODevice> deviceOfLines(std::function<std::string()> nextLine);

} // namespace glassbox
