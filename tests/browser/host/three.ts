export { ColorManagement } from 'three';
