#pragma once

#include <QApplication>

#include <memory>

namespace glassbox {

/// Makes the QApplication, set up for an old computer with no GPU. If there is no display, it
/// prints `noDisplayMessage` and exits with status 2, where Qt would abort.
std::unique_ptr<QApplication> startApplication(int &argc, char **argv,
                                               const QString &noDisplayMessage);

} // namespace glassbox
