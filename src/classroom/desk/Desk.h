#pragma once

#include "Judge.h"
#include "PageModel.h"
#include "Random.h"
#include "Shelf.h"

namespace glassbox::classroom {

/// What the tabs of the teacher's desk share. It outlives their models.
struct Desk {
    SaveFolder &saves;
    Shelf &shelf;
    task::JudgeMaker judges; ///< For `task::judgeFor`.
    std::optional<Seed> seed;
};

/// One job of a teacher's. Its model is made, and its QML loaded, when it is first opened.
struct DeskTab {
    QString id;
    QString icon;
    std::function<QString()> title;

    /// It holds the pages that the model names. Each takes the model as `tool`.
    QString qmlModule;
    std::function<std::unique_ptr<PageModel>(const Desk &)> makeModel;

    /// Whether a file that the window is given is for this tab's `PageModel::openFile`.
    std::function<bool(const QString &path)> opensFile = {};
};

} // namespace glassbox::classroom
