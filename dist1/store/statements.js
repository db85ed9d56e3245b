import { Column, is, Param, Placeholder } from 'drizzle-orm';
function prepare(sqlite, query, lookUp) {
    const { sql, params } = query.toSQL();
    const getters = params.map((param) => {
        if (is(param, Placeholder))
            return lookUp(param.name);
        if (!is(param, Param) || !is(param.value, Placeholder))
            return () => param;
        const get = lookUp(param.value.name);
        return (given) => param.encoder.mapToDriverValue(get(given));
    });
    return {
        statement: sqlite.prepare(sql),
        bind: (given) => getters.map((get) => get(given)),
    };
}
export function prepareWrite(sqlite, query, lookUp) {
    const { statement, bind } = prepare(sqlite, query, lookUp);
    return (given) => statement.run(...bind(given));
}
/** A field that is an expression, and no column, comes as SQLite gives it. */
export function prepareRead(sqlite, query, lookUp) {
    const { statement, bind } = prepare(sqlite, query, lookUp);
    statement.raw();
    const fields = Object.entries(query._.selectedFields).map(([name, field], index) => ({
        name,
        index,
        // Most columns need no decoding.
        column: is(field, Column) && field.mapFromDriverValue !== Column.prototype.mapFromDriverValue ? field : undefined,
    }));
    function rowOf(values) {
        const row = {};
        for (const { name, index, column } of fields) {
            const value = values[index];
            row[name] = column && value !== null ? column.mapFromDriverValue(value) : value;
        }
        return row;
    }
    return {
        one(given) {
            const values = statement.get(...bind(given));
            return values && rowOf(values);
        },
        all: (given) => statement.all(...bind(given)).map(rowOf),
    };
}
