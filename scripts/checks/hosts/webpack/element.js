import 'timecapsule-arcade/element';
