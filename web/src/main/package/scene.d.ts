// For checking this folder alone. The package gets a file of this name that is made from the scene format's keys.
export type PresetName = string;
export interface BallEntry {
  count?: number;
}
export interface Scene {
  preset?: PresetName;
  size?: readonly number[];
}
