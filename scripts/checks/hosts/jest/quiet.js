// Fails a test that logs anything.
const logs = ['log', 'info', 'warn', 'error'].map((level) => jest.spyOn(console, level));

afterEach(() => expect(logs.flatMap(({ mock }) => mock.calls)).toEqual([]));
