#pragma once

#include <QApplication>

#include <memory>

namespace glassbox {

struct Language;

/// Makes the QApplication, set up for an old computer with no GPU. If there is no display, it
/// says so in `language` (null for English) and exits with status 2, where Qt would abort.
std::unique_ptr<QApplication> startApplication(int &argc, char **argv, const Language *language);

} // namespace glassbox
