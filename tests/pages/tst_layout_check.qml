import QtQuick
import Glassbox.Test

// The layout check is only worth its passes if it can fail.
PageTest {
    id: test

    name: "LayoutCheck"
    width: 300
    height: 200
    visible: true

    function test_each_kind_of_fault_is_caught_data() {
        return [
            { tag: "is truncated", qml: "Text { width: 20; elide: Text.ElideRight; text: 'Egészség' }" },
            { tag: "is wider", qml: "Text { width: 20; text: 'Egészség' }" },
            { tag: "is taller", qml: "Text { height: 8; text: 'one\\ntwo' }" },
            { tag: "breaks inside", qml: "Text { width: 30; wrapMode: Text.Wrap; textFormat: Text.PlainText; text: 'Egészség' }" },
            { tag: "sticks out", qml: "Rectangle { width: 20; height: 40; Text { text: 'Egészség' } }" },
            { tag: "overlaps", qml: "Text { text: 'one' } Text { x: 4; text: 'two' }" },
            { tag: "has no accessible name", qml: "Item { activeFocusOnTab: true }" }
        ];
    }

    function test_each_kind_of_fault_is_caught(row) {
        const page = createTemporaryQmlObject(`import QtQuick; Item { ${row.qml} }`, test);
        const faults = app.faultsOf(page).join();
        verify(faults.includes(row.tag), faults);
    }
}
