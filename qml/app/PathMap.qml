import QtQuick
import Glassbox.App
import Glassbox.Path
import Glassbox.Ui

// A land for each game, with its card, and one trail that winds through all their lessons.
Item {
    id: map

    required property real room // The height that it fills, if it needs no more.

    // The games' places in Shell.activities, in the order in which the trail reaches them.
    readonly property list<int> games: {
        const firstLesson = game => lessonsOf(game)[0] ?? Infinity;
        return Array.from({length: Shell.gameCount}, (_, game) => game).sort((a, b) => firstLesson(a) - firstLesson(b));
    }
    readonly property list<int> lessonCounts: Array.from(games, game => lessonsOf(game).length)

    // A narrow map has each card above its lessons, not beside them.
    readonly property bool narrow: width < Theme.px(810)
    readonly property int margin: Math.max(Theme.px(16), (width - Theme.px(1300)) / 2)
    readonly property int cardWidth: Theme.px(narrow ? 290 : width < Theme.px(960) ? 160 : width < Theme.px(1200) ? 196 : 230)
    readonly property int cardRow: narrow ? Theme.px(108) : 0
    readonly property int turnWidth: Theme.px(26)
    readonly property int trailLeft: margin + turnWidth + (narrow ? 0 : cardWidth)
    readonly property int trailWidth: width - margin - turnWidth - trailLeft
    readonly property int columns: Math.max(1, Math.floor(trailWidth / Theme.px(112)))
    readonly property int sky: Theme.px(34)
    readonly property int rowHeight: Math.max(Theme.px(156), Math.floor((room - sky - games.length * cardRow) / rowsAbove(games.length)))

    implicitHeight: topOf(games.length)

    Keys.onLeftPressed: moveFocus(false)
    Keys.onUpPressed: moveFocus(false)
    Keys.onRightPressed: moveFocus(true)
    Keys.onDownPressed: moveFocus(true)

    signal revealWanted(Item place)

    function moveFocus(forward: bool): void {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus(Qt.TabFocusReason);
    }

    function lessonsOf(game: int): var {
        return LearningPath.lessonsOf(Shell.gameIds[game]);
    }

    function rowsOf(land: int): int {
        return Math.max(1, Math.ceil(lessonCounts[land] / columns));
    }

    function rowsAbove(land: int): int {
        return land > 0 ? rowsAbove(land - 1) + rowsOf(land - 1) : 0;
    }

    function topOf(land: int): int {
        return sky + land * cardRow + rowsAbove(land) * rowHeight;
    }

    // Where a land's lessons stand. Rows run to the right and to the left in turn.
    function stopsOf(land: int): var {
        const count = lessonCounts[land];
        const perRow = Math.ceil(count / rowsOf(land));
        const swing = Math.min(Theme.px(20), (rowHeight - Theme.px(140)) / 3);
        const above = rowsAbove(land);
        const top = topOf(land) + cardRow - Theme.px(8);
        return Array.from({length: count}, (_, index) => {
            const row = Math.floor(index / perRow);
            const along = (index % perRow + 0.5) / Math.min(perRow, count - row * perRow);
            return Qt.point(trailLeft + trailWidth * ((above + row) % 2 ? 1 - along : along),
                            top + (row + 0.5) * rowHeight + (index % 2 ? swing : -swing));
        });
    }

    Repeater {
        model: map.games.length

        Item {
            id: land

            required property int index
            readonly property list<int> lessons: map.lessonsOf(map.games[index])
            readonly property list<point> stops: map.stopsOf(index)

            GameCard {
                id: card

                x: map.narrow ? map.trailLeft : map.margin
                y: map.topOf(land.index) + Math.round(((map.cardRow || map.rowHeight) - height) / 2)
                width: map.cardWidth
                height: map.narrow ? Theme.px(88) : Math.min(Theme.px(200), map.rowHeight - Theme.gap)
                index: map.games[land.index]
                low: map.narrow
            }
            Repeater {
                model: land.lessons.length

                LessonPlace {
                    id: place

                    required property int index

                    width: Math.min(Theme.px(170), map.trailWidth / Math.ceil(land.lessons.length / map.rowsOf(land.index)) - Theme.px(4))
                    number: land.lessons[index]
                    centre: land.stops[index]
                    accent: card.accent
                    Component.onCompleted: {
                        if (here)
                            map.revealWanted(place);
                    }
                }
            }
        }
    }

    // It comes last so that it is completed first, and drawn while the rest is being made.
    Landscape {
        z: -1
        width: map.width
        height: map.height
        lands: Array.from(map.games, (game, land) => "qrc:/art/path/land-" + (map.lessonCounts[land] > 0 ? Shell.gameIds[game] : "pet")
                                                     + (Theme.dark ? "-night.svg" : "-day.svg"))
        borders: Array.from({length: map.games.length + 1}, (_, land) => map.topOf(land))
        sky: Theme.page
        stops: {
            const places = [].concat(...Array.from(map.games, (_, land) => map.stopsOf(land)));
            return [Qt.point(map.narrow ? -map.turnWidth : map.trailLeft - 2 * map.turnWidth, map.sky + map.cardRow + map.rowHeight * 0.6), ...places];
        }
        rowHeight: map.rowHeight
        leftTurn: map.trailLeft - (map.narrow ? map.turnWidth / 2 : 0)
        rightTurn: map.trailLeft + map.trailWidth + map.turnWidth / 2
        thickness: Theme.px(22)
        paper: Theme.dark ? "#a79bc4" : Theme.cream
        stitches: Theme.dark ? "#5d5484" : "#dba36b"
    }
}
